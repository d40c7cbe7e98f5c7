package dev.shoal.rts.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.shoal.data.Ref;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Pathfinder;
import dev.shoal.navigation.Terrain;
import dev.shoal.rts.schema.BodyMut;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.DutyView;
import dev.shoal.rts.schema.FogView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.HealthMut;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.Orders.Aim;
import dev.shoal.rts.schema.Orders.Order;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.SiteView;
import dev.shoal.rts.schema.TreasuryView;
import dev.shoal.rts.schema.WarView;
import dev.shoal.testing.Determinism;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldState;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RtsTest {
    private final RtsWorld world = RtsWorld.create(3, Rts.options(2, 128, 80));

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    @Tag("slow")
    void itIsDeterministicThroughAWholeBattle() {
        assertThatCode(() -> Determinism.check(RtsWorld.GAME, Rts.options(4, 96, 160), 400, (state, random) -> {
                    TickInput input = commanders(state);
                    Vec2i somewhere = Vec2i.of(random.nextInt(96), random.nextInt(96));
                    List<Entity> few = owned(state, 0, Forces.Unit.class).stream()
                            .limit(random.nextInt(9))
                            .toList();
                    return random.nextInt(4) > 0
                            ? input
                            : input.withCommand(
                                            0, new Order(few, Aim.MOVE, somewhere, Entity.NONE, random.nextBoolean()))
                                    .withCommand(1, new Orders.Build(Ref.of("rampart"), somewhere));
                }))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 40})
    void unitsGoThroughTheirQueueAndNeverOverBlockedGround(int count) {
        List<Entity> units = owned(world, 0, Forces.Unit.class).reversed().subList(0, count);
        Pathfinder terrain = world.derive(Pathfinder.OF_STATE);
        Vec2i home = BodyView.of(world, units.getFirst()).at().floor();
        List<Vec2i> goals = Stream.of(Vec2i.of(20, 110), Vec2i.of(60, 60))
                .map(goal -> terrain.find(home, goal, 2).turns().getLast())
                .toList();
        command(
                0,
                new Order(units, Aim.MOVE, goals.get(0), Entity.NONE, false),
                new Order(units, Aim.MOVE, goals.get(1), Entity.NONE, true));
        Set<Entity> passed = new HashSet<>();
        for (int tick = 0; tick < 2400; tick++) {
            world.step();
            for (Entity unit : units) {
                Vec2 at = BodyView.of(world, unit).at();
                assertThat(terrain.cost(at.floor())).isNotEqualTo(Terrain.BLOCKED);
                if (at.distance(goals.get(0).toVec2()).toDouble() < 7) {
                    passed.add(unit);
                }
            }
        }
        assertThat(passed).hasSize(count);
        assertThat(units).allSatisfy(unit -> {
            assertThat(DutyView.of(world, unit).task().aim()).isEqualTo(Aim.HOLD);
            assertThat(BodyView.of(world, unit)
                            .at()
                            .distance(goals.get(1).toVec2())
                            .toDouble())
                    .isLessThan(2 + Math.sqrt(count));
        });
    }

    @Test
    void aBuildingCostsGoldBlocksItsCellsAndTrains() {
        world.step();
        Entity keep = owned(world, 0, Forces.Structure.class).getFirst();
        Vec2i corner = SiteView.of(world, keep).corner().plus(Vec2i.of(7, 0));
        command(0, new Orders.Build(Ref.of("barracks"), corner), new Orders.Build(Ref.of("barracks"), corner));
        Entity barracks = owned(world, 0, Forces.Structure.class).getLast();
        command(0, new Orders.Train(barracks, Ref.of("archer")), new Orders.Train(keep, Ref.of("tank")));

        assertThat(TreasuryView.of(world).gold(0)).isEqualTo(600 - 300 - 30);
        assertThat(world.derive(Pathfinder.OF_STATE).cost(corner)).isEqualTo(Terrain.BLOCKED);
        IntStream.range(0, 100).forEach(_ -> world.step());
        assertThat(owned(world, 0, Forces.Unit.class)).hasSize(41);

        HealthMut.of(world, barracks).points(0);
        world.step();
        assertThat(world.derive(Pathfinder.OF_STATE).fits(corner, 4)).isTrue();
    }

    @Test
    void nobodyCommandsWhatIsNotTheirsOrAttacksIntoTheFog() {
        world.step();
        Entity own = owned(world, 0, Forces.Unit.class).getFirst();
        Entity foe = owned(world, 1, Forces.Unit.class).getFirst();
        Entity foesKeep = owned(world, 1, Forces.Structure.class).getFirst();
        command(
                0,
                new Order(
                        List.of(foe, foesKeep, Entity.NONE, new Entity(-1)),
                        Aim.MOVE,
                        Vec2i.of(Integer.MIN_VALUE, Integer.MAX_VALUE),
                        own,
                        false),
                new Order(List.of(own), Aim.ATTACK, Vec2i.ZERO, foe, false),
                new Orders.Train(foesKeep, Ref.of("soldier")),
                new Orders.Build(Ref.of("palace"), Vec2i.ZERO),
                new Orders.Build(Ref.of("rampart"), Vec2i.of(Integer.MAX_VALUE, 0)),
                new Orders.Build(
                        Ref.of("rampart"), SiteView.of(world, foesKeep).corner().plus(Vec2i.of(7, 0))));

        assertThat(List.of(own, foe))
                .allMatch(unit -> DutyView.of(world, unit).task().aim() == Aim.HOLD);
        assertThat(TreasuryView.of(world).gold(0)).isEqualTo(600);
        assertThat(Forces.Fog.sees(
                        FogView.of(world).squares(), 0, BodyView.of(world, own).at()))
                .isTrue();
    }

    @Test
    void anAttackEndsWithItsTarget() {
        Entity foe = owned(world, 1, Forces.Unit.class).getFirst();
        List<Entity> army = owned(world, 0, Forces.Unit.class).subList(0, 10);
        BodyMut.of(world, foe).at(BodyView.of(world, army.getLast()).at().plus(Vec2.of(0, 3)));
        world.step();
        command(0, new Order(army, Aim.ATTACK, Vec2i.ZERO, foe, false));
        assertThat(DutyView.of(world, army.getFirst()).task().target()).isEqualTo(foe);

        IntStream.range(0, 100).forEach(_ -> world.step());
        assertThat(world.isAlive(foe)).isFalse();
        assertThat(army).allMatch(unit -> DutyView.of(world, unit).task().aim() == Aim.HOLD);
    }

    @Test
    void aCommanderBeatsAPlayerWhoDoesNothing() {
        while (!WarView.of(world).over() && world.tick() < 12_000) {
            TickInput input = TickInput.NONE;
            for (Object command : Commander.play(world, 1)) {
                input = input.withCommand(1, command);
            }
            world.step(input);
        }
        assertThat(WarView.of(world).get()).isEqualTo(new Forces.War(true, 1));
    }

    private static TickInput commanders(WorldState state) {
        TickInput input = TickInput.NONE;
        for (int seat = 0; seat < state.seats(); seat++) {
            for (Object command : Commander.play(state, seat)) {
                input = input.withCommand(seat, command);
            }
        }
        return input;
    }

    private void command(int seat, Object... commands) {
        TickInput input = TickInput.NONE;
        for (Object command : commands) {
            input = input.withCommand(seat, command);
        }
        world.step(input);
    }

    private static List<Entity> owned(WorldState state, int seat, Class<?> type) {
        return StreamSupport.stream(state.query(Filter.of(type)).spliterator(), false)
                .filter(each -> OwnerView.of(state, each).seat() == seat)
                .toList();
    }
}
