package dev.shoal.soak;

import static java.util.Objects.requireNonNull;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.relay.Sight;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A thin match's fog, which shifts now and then. It notes what each seat should see, and holds the clients to that. */
final class Lookout implements Sight {
    private static final int FOG_TICKS = 40;

    /** Half of the brawler's coarsest step. */
    private static final Fix TOLERANCE = Fix.ratio(1, 64);

    private final Sport sport;
    private final Map<List<Long>, Map<Entity, Vec2>> truths = new HashMap<>();

    Lookout(Sport sport) {
        this.sport = sport;
    }

    @Override
    public Predicate<Entity> of(WorldState state, int seat) {
        return truths.computeIfAbsent(
                        List.of(state.tick(), (long) seat),
                        _ -> places(
                                state,
                                entity -> Math.floorMod(entity.bits() + 3L * seat + state.tick() / FOG_TICKS, 4) != 0))
                ::containsKey;
    }

    /** Whether a client's state has exactly the entities that its seats see, where they were. */
    boolean confirms(WorldState shown, List<Integer> seats) {
        Map<Entity, Vec2> truth = new HashMap<>();
        (seats.isEmpty() ? List.of(SPECTATOR) : seats)
                .forEach(seat -> truth.putAll(truths.getOrDefault(List.of(shown.tick(), (long) seat), Map.of())));
        Map<Entity, Vec2> places = places(shown, _ -> true);
        return places.keySet().equals(truth.keySet())
                && places.entrySet().stream()
                        .allMatch(place -> isNear(place.getValue().minus(requireNonNull(truth.get(place.getKey())))));
    }

    private static boolean isNear(Vec2 gap) {
        return !TOLERANCE.isLessThan(gap.x().abs().max(gap.y().abs()));
    }

    private Map<Entity, Vec2> places(WorldState state, Predicate<Entity> wanted) {
        Map<Entity, Vec2> places = new HashMap<>();
        for (Entity entity : state.query(Filter.ALL)) {
            if (wanted.test(entity)) {
                places.put(entity, sport.place(state, entity));
            }
        }
        return places;
    }
}
