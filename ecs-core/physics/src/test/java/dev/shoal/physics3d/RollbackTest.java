package dev.shoal.physics3d;

import static dev.shoal.physics3d.Rig.body;
import static dev.shoal.physics3d.Rig.box;
import static dev.shoal.physics3d.Rig.fix;
import static dev.shoal.physics3d.Rig.terrain;
import static dev.shoal.physics3d.Rig.vec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.inspect.Inspection;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Draw;
import dev.shoal.world.Entity;
import dev.shoal.world.Figure;
import dev.shoal.world.Snapshot;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    private static final WorldOptions OPTIONS =
            WorldOptions.DEFAULT.with(terrain(30, 1, (x, z) -> Math.max(0, Math.abs(x) + Math.abs(z) - 11) / 2)
                    .bake("level"));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    @Tag("slow")
    void threeWorldsAgreeThroughCollapsesSleepAndWaking(int seed) {
        List<Mayhem.Tallies> seen = new ArrayList<>();
        Determinism.check(MayhemWorld.GAME, OPTIONS, 600, (state, random) -> {
            seen.add(TalliesView.of(state).get());
            return TickInput.of(new Mayhem.Whim(random.nextInt(64 + 16 * seed), random.nextInt(65_536)));
        });
        assertThat(seen.getLast().exits()).isGreaterThan(50);
        assertThat(IntStream.range(1, seen.size())
                        .filter(i -> seen.get(i).asleep() > seen.get(i - 1).asleep())
                        .count())
                .isGreaterThan(5);
    }

    /** A restore may go far back or forwards, so that the cache has nothing in common with the state. */
    @Test
    void jumpsBetweenAnyTicksChangeNothing() {
        SplittableRandom random = new SplittableRandom(8);
        List<TickInput> inputs = random.ints(500, 0, 128)
                .mapToObj(action -> TickInput.of(new Mayhem.Whim(action, random.nextInt(65_536))))
                .toList();
        try (World world = MayhemWorld.create(1, OPTIONS)) {
            List<Snapshot> snapshots = new ArrayList<>();
            inputs.forEach(input -> {
                snapshots.add(world.snapshot());
                world.step(input);
            });
            random.ints(400, 0, inputs.size() - 3).forEach(tick -> {
                world.restore(snapshots.get(tick));
                inputs.subList(tick, tick + 2).forEach(world::step);
                assertThat(world.diff(snapshots.get(tick + 2))).isEmpty();
            });
            snapshots.forEach(Snapshot::close);
        }
    }

    @Test
    void theInspectorsLayersDrawBodiesContactsAndJoints() {
        try (Rig rig = Rig.on(terrain(1, 9, (_, _) -> 0))) {
            Entity crate = rig.add(body(2, 0.5, -2, box(1, 1, 1)));
            rig.add(Joint3.distance(Entity.NONE, vec(0, 5, 0), crate, Vec3.ZERO, Fix.ZERO)
                    .withLimits(Fix.ZERO, fix(9)));
            rig.run(60);
            Inspection inspection = Inspection.of(rig.world);
            assertThat(inspection.layer("physics3:bodies"))
                    .extracting(figure -> ((Figure.Line) figure).colour())
                    .hasSize(8)
                    .containsOnly(Draw.GREEN, Draw.GREY);
            assertThat(inspection.layer("physics3:contacts")).hasSize(4);
            assertThat(inspection.layer("physics3:joints")).hasSize(4);
        }
    }
}
