package dev.shoal.trial.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Singleton;
import dev.shoal.world.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;

class HitComponentTest {
    @Game(ticksPerSecond = 30, systems = Duel.Strike.class)
    static final class Duel {
        @Component
        record Head(Vec2 at, Shape2 shape, Collider collider) {}

        @Component
        record Legs(Vec2 at, Shape2 shape, Collider collider) {}

        @Singleton
        record Struck(List<Boolean> heads) {}

        static final class Strike {
            @PerTick
            static void strike(Space<Vec2> space, StruckMut struck) {
                for (Hit<Vec2> hit : space.castRay(Vec2.of(0, 9), Vec2.of(0, -20), 1)) {
                    struck.heads().add(hit.component() == Head.class);
                }
            }
        }
    }

    @Test
    void aHitSaysWhichOfAnEntitysCollidersItMet() {
        try (DuelWorld world = DuelWorld.create(1)) {
            Entity knight = world.spawn(new Duel.Legs(Vec2.ZERO, Shape2.circle(Fix.HALF), Collider.on(1)));
            world.add(knight, new Duel.Head(Vec2.of(0, 2), Shape2.circle(Fix.HALF), Collider.on(1)));

            world.step();

            assertThat(StruckView.of(world).heads()).containsExactly(true, false);
            assertThat(world.derive(Space.FLAT).within(Vec2.ZERO, Fix.of(9), 1))
                    .<Class<?>>extracting(Hit::component)
                    .containsExactly(Duel.Legs.class, Duel.Head.class);
        }
    }

    @Test
    void aFilteredSpaceHasOnlyTheEntitiesThatPass() {
        try (DuelWorld world = DuelWorld.create(1)) {
            Entity ghost = world.spawn(new Duel.Legs(Vec2.of(2, 0), Shape2.circle(Fix.ONE), Collider.on(1)));
            Entity wall = world.spawn(new Duel.Legs(Vec2.of(6, 0), Shape2.circle(Fix.ONE), Collider.on(1)));
            Space<Vec2> whole = world.derive(Space.FLAT);
            Space<Vec2> solid = whole.only(entity -> !entity.equals(ghost));
            assertThat(solid.castRay(Vec2.ZERO, Vec2.of(9, 0), 1))
                    .extracting(Hit::entity)
                    .containsExactly(wall);
            assertThat(solid.slide(Entity.NONE, Shape2.POINT, Vec2.ZERO, Vec2.of(9, 0), 1)
                            .x()
                            .toDouble())
                    .isBetween(4.99, 5.0);
            assertThat(solid.only(ghost::equals).within(Vec2.ZERO, Fix.of(9), 1))
                    .isEmpty();
            assertThat(whole.within(Vec2.ZERO, Fix.of(9), 1)).hasSize(2);
        }
    }
}
