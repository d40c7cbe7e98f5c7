package dev.shoal.trial.loops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.runtime.Harness;
import dev.shoal.trial.loops.Parade.Excused;
import dev.shoal.trial.loops.Parade.Kit;
import dev.shoal.trial.loops.Parade.Rank;
import dev.shoal.trial.loops.Parade.Repacks;
import dev.shoal.trial.loops.Parade.Soldier;
import dev.shoal.trial.loops.Parade.Under;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Snapshot;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopsTest {
    private final ParadeWorld world = ParadeWorld.create(1, WorldOptions.DEFAULT.withThreads(2));
    private final SplittableRandom random = new SplittableRandom(4);

    @AfterEach
    void close() {
        world.close();
    }

    /** The model remembers each entity's values at the end of the last turn, and rolls back by copying. */
    @ParameterizedTest
    @ValueSource(ints = {5, 1200})
    void theChangedAreThoseWhoseValuesDifferAlsoAfterRollbacksAndLoads(int soldiers) {
        world.spawnAll(soldiers, _ -> soldier());
        Map<Entity, List<Object>> seen = Map.of();
        Map<Entity, List<Object>> seenThen = seen;
        Snapshot then = world.snapshot();
        for (int tick = 0; tick < 150; tick++) {
            for (int left = random.nextInt(5); left > 0; left--) {
                disturb();
            }
            switch (random.nextInt(10)) {
                case 0 -> {
                    then = world.snapshot();
                    seenThen = seen;
                }
                case 1, 2 -> {
                    world.restore(then);
                    seen = seenThen;
                }
                case 3 -> world.load(world.toBytes());
                case 4 -> Harness.dropCaches(world);
                default -> {}
            }
            Map<Entity, List<Object>> before = seen;
            Map<Entity, List<Object>> now = values();

            world.step();

            assertThat(MetView.of(world).changed().stream().sorted().toList())
                    .isEqualTo(now.keySet().stream()
                            .filter(each -> !now.get(each).equals(before.get(each)))
                            .toList());
            seen = values();
        }
    }

    @Test
    void aJobInLanesTakesOnlyTheChanged() {
        world.spawnAll(600, _ -> soldier());
        world.step();
        List<Entity> all = everyone();
        all.stream()
                .filter(each -> each.bits() % 3 == 0)
                .forEach(each -> KitMut.of(world, each).items().add(7));
        world.step();
        world.step();

        assertThat(all).allMatch(each -> RepacksView.of(world, each).count() == (each.bits() % 3 == 0 ? 2 : 1));
    }

    @Test
    void aSystemThatWasOffSeesWhatChangedMeanwhile() {
        Entity soldier = world.spawn(soldier());
        world.step();
        world.setEnabled(Parade.Tally.class, false);
        KitMut.of(world, soldier).items().add(1);
        world.step();
        world.setEnabled(Parade.Tally.class, true);
        world.step();

        assertThat(RepacksView.of(world, soldier).count()).isEqualTo(2);
    }

    @Test
    void sortedLoopsGoByTheirKeysAndThenByEntity() {
        world.spawnAll(1300, _ -> soldier());
        for (int i = 0; i < 400; i++) {
            disturb();
        }
        List<Entity> ranks = new ArrayList<>(everyone());
        Collections.shuffle(ranks, random);
        for (int i = 1; i < ranks.size(); i += 2) {
            world.add(ranks.get(i), new Under(ranks.get(random.nextInt(i))));
        }

        world.step();

        MetView met = MetView.of(world);
        List<Entity> all = everyone();
        assertThat(List.copyOf(met.byRank()))
                .isEqualTo(all.stream()
                        .filter(each -> !world.has(each, Excused.class))
                        .sorted(Comparator.comparingInt(
                                each -> RankView.of(world, each).level()))
                        .toList());
        assertThat(List.copyOf(met.byHeight()))
                .isEqualTo(all.stream()
                        .sorted(Comparator.comparingDouble((Entity each) ->
                                        RankView.of(world, each).height())
                                .reversed())
                        .toList());
        assertThat(List.copyOf(met.byAge()))
                .isEqualTo(all.stream()
                        .sorted(Comparator.comparingInt(this::depth))
                        .toList());
    }

    private int depth(Entity entity) {
        Entity superior =
                world.has(entity, Under.class) ? UnderView.of(world, entity).superior() : Entity.NONE;
        return superior.isNone() ? 0 : 1 + depth(superior);
    }

    private void disturb() {
        List<Entity> all = everyone();
        Entity one = all.get(random.nextInt(all.size()));
        switch (random.nextInt(7)) {
            case 0 -> world.add(one, soldier().rank());
            case 1 -> RankMut.of(world, one).level(RankView.of(world, one).level());
            case 2 -> KitMut.of(world, one).items().set(0, random.nextInt(2));
            case 3 -> world.add(one, new Excused());
            case 4 -> world.add(one, new Under(Entity.NONE));
            case 5 -> world.remove(one, Under.class);
            default -> {
                world.destroy(one);
                world.spawn(soldier());
            }
        }
    }

    private List<Entity> everyone() {
        return world.query(Filter.ALL).stream().sorted().toList();
    }

    private Map<Entity, List<Object>> values() {
        Map<Entity, List<Object>> values = new TreeMap<>();
        everyone()
                .forEach(each -> values.put(
                        each,
                        List.of(
                                RankView.of(world, each).get(),
                                KitView.of(world, each).get())));
        return values;
    }

    private Soldier soldier() {
        return new Soldier(
                new Rank(
                        random.nextInt(-2, 3),
                        random.nextInt(-3, 4) * (random.nextBoolean() ? 0.5f : -0.5f),
                        random.nextBoolean()),
                new Kit(List.of(0)),
                new Repacks(0));
    }
}
