package dev.shoal.manual.yard;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Material;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2Mut;
import dev.shoal.physics2d.Character2;
import dev.shoal.physics2d.Character2View;
import dev.shoal.physics2d.Collision2;
import dev.shoal.physics2d.Compound2;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.Physics2;
import dev.shoal.physics2d.Push2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Job;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import dev.shoal.schema.With;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import dev.shoal.world.Outbox;
import java.util.List;

/** A hero walks under a hanging lamp, among vases that break. */
@Game(
        ticksPerSecond = 60,
        extensions = Physics2.class,
        systems = {Yard.Build.class, Pottery.Walk.class, Pottery.Blow.class, Physics2.Step.class, Pottery.Shatter.class
        })
final class Pottery {
    @Input
    record Pad(@Range(min = -1, max = 1) int x, @Press boolean jump) {}

    @Component
    record Fragile(Fix limit) {}

    private Pottery() {}

    static Entity vase(Changes changes, Vec2 at) {
        Entity vase = changes.spawn(
                Body2.of(at, Shape2.POINT).withCollider(Collider.on(1).noticing(Collider.ALL)));
        changes.add(
                vase,
                Compound2.ofOutline(
                        List.of(Vec2.of(-1, 0), Vec2.of(1, 0), Vec2.of(1, 2), Vec2.of(0, 1), Vec2.of(-1, 2))));
        changes.add(vase, Material.DEFAULT.withDensity(Fix.HALF));
        changes.add(vase, new Fragile(Fix.of(5)));
        return vase;
    }

    static Entity lamp(Changes changes) {
        Entity lamp = changes.spawn(Body2.of(Vec2.of(3, 9), Shape2.circle(Fix.HALF)));
        changes.spawn(
                Joint2.hinge(Entity.NONE, Vec2.of(0, 9), lamp, Vec2.of(-3, 0)).breakingAt(Fix.of(100), Fix.ZERO));
        return lamp;
    }

    static Entity hero(Changes changes) {
        Entity hero = changes.spawn(Body2.of(Vec2.of(-8, 1), Shape2.box(Vec2.of(Fix.HALF, Fix.ONE))));
        changes.add(hero, Character2.DEFAULT);
        return hero;
    }

    static final class Walk {
        @Each
        static void walk(Body2Mut body, Character2View character, Inputs<Pad> pads) {
            Pad pad = pads.current(0);
            boolean jumps = pad.jump() && character.footing().isGrounded();
            body.velocity(Vec2.of(
                    Fix.of(5L * pad.x()), jumps ? Fix.of(8) : body.velocity().y()));
        }
    }

    static final class Blow {
        @Job
        @With(Fragile.class)
        static void blow(Entity vase, Outbox<Push2> pushes) {
            pushes.send(Push2.force(vase, Vec2.of(1, 0)));
        }
    }

    static final class Shatter {
        @PerTick
        static void shatter(Inbox<Collision2> collisions, Lookup<FragileView> vases, Changes changes) {
            for (Collision2 collision : collisions) {
                FragileView vase = vases.find(collision.entity());
                if (vase != null && collision.impulse().isGreaterThan(vase.limit())) {
                    changes.destroy(collision.entity());
                }
            }
        }
    }
}
