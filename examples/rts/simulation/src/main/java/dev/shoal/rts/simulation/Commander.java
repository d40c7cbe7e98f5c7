package dev.shoal.rts.simulation;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.rts.schema.BarracksView;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.DutyView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.SiteView;
import dev.shoal.rts.schema.Types;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Plays a seat from outside the world, by commands, as a person does. Unlike a person, it sees through the fog. */
public final class Commander {
    private static final int THINK_TICKS = 40;
    private static final int MOST_BUILDINGS = 3;
    private static final int LEAST_ARMY = 8;
    private static final Filter BUILDINGS = Filter.of(Forces.Structure.class);

    private Commander() {}

    /** Every two seconds it builds, trains, and sends those who stand about against the nearest foe. */
    public static List<Object> play(WorldState state, int seat) {
        if (state.tick() % THINK_TICKS != 1 + seat) {
            return List.of();
        }
        Map<Boolean, List<Entity>> buildings = all(state, BUILDINGS)
                .collect(Collectors.partitioningBy(
                        each -> OwnerView.of(state, each).seat() == seat));
        List<Entity> own = requireNonNull(buildings.get(true));
        if (own.isEmpty()) {
            return List.of();
        }
        List<Object> commands = new ArrayList<>();
        Vec2 home = BodyView.of(state, own.getFirst()).at();
        long round = state.tick() / THINK_TICKS;
        if (own.size() < MOST_BUILDINGS) {
            commands.add(new Orders.Build(
                    Ref.of("barracks"),
                    home.plus(Vec2.ofAngle(Fix.of(round)).times(12)).floor()));
        }
        for (Entity building : own) {
            List<Ref<Types.Troop>> trains = state.rows(Types.Building.class)
                    .get(SiteView.of(state, building).building())
                    .trains();
            if (!trains.isEmpty() && BarracksView.of(state, building).queue().isEmpty()) {
                commands.add(new Orders.Train(building, trains.get((int) (round % trains.size()))));
            }
        }
        List<Entity> idle = all(state, Filter.of(Forces.Unit.class))
                .filter(unit -> OwnerView.of(state, unit).seat() == seat
                        && DutyView.of(state, unit).task().aim() == Orders.Aim.HOLD)
                .toList();
        requireNonNull(buildings.get(false)).stream()
                .map(foe -> BodyView.of(state, foe).at())
                .min(Comparator.comparing(home::distance))
                .filter(_ -> idle.size() >= LEAST_ARMY)
                .ifPresent(goal -> commands.addAll(
                        Orders.Order.forAll(idle, Orders.Aim.ASSAULT, goal.floor(), Entity.NONE, false)));
        return commands;
    }

    private static Stream<Entity> all(WorldState state, Filter filter) {
        return StreamSupport.stream(state.query(filter).spliterator(), false);
    }
}
