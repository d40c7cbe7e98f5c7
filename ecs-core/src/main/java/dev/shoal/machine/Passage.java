package dev.shoal.machine;

import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * One entity's way out of some states and into others. An entry pushes the components that it replaces on the entity's undo stack,
 * and an exit pops them.
 *
 * @param <G> the machine's components
 * @param <A> its actions
 */
public final class Passage<G extends Grant, A> {
    private static final int RECENT = 8;

    private final String arrival;
    private final List<A> onExit;
    private final int kept;
    private final List<? extends ChartNode<G, A, ?>> entered;

    Passage(String arrival, List<A> onExit, int kept, List<? extends ChartNode<G, A, ?>> entered) {
        this.arrival = arrival;
        this.onExit = onExit;
        this.kept = kept;
        this.entered = entered;
    }

    /** Gives an entity back all that its states have replaced. */
    public static void undoAll(List<? extends Grant> replaced, Entity entity, Changes changes) {
        replaced.reversed().forEach(grant -> apply(grant, entity, changes));
    }

    /** Runs the actions on exit, innermost first. */
    public void leave(Consumer<A> actions) {
        onExit.forEach(actions);
    }

    /**
     * Moves the entity, and asks for the changes to its components.
     *
     * @param replaced the undo stack
     * @param present gives what the entity has now of a grant's component
     */
    public void take(
            List<ActiveState> active,
            List<G> replaced,
            long tick,
            UnaryOperator<G> present,
            Entity entity,
            Changes changes) {
        // Changes wait for the system's end, so the entity does not show the ones made here yet.
        Map<Class<?>, G> pending = new LinkedHashMap<>();
        while (active.size() > kept) {
            for (int left = active.removeLast().grants(); left > 0 && !replaced.isEmpty(); left--) {
                G former = replaced.removeLast();
                pending.put(former.grantedType(), former);
            }
        }
        for (ChartNode<G, A, ?> state : entered) {
            active.add(new ActiveState(state.key, tick, state.components.size(), false));
            for (G grant : state.components) {
                G former = pending.put(grant.grantedType(), grant);
                replaced.add(former == null ? present.apply(grant) : former);
            }
        }
        pending.values().forEach(grant -> apply(grant, entity, changes));
    }

    /** Adds its end to an entity's last arrivals, and returns the name of the innermost state. */
    public String arrive(List<Arrival> recent, long tick) {
        while (recent.size() >= RECENT) {
            recent.removeFirst();
        }
        recent.add(new Arrival(tick, arrival));
        return arrival;
    }

    private static void apply(Grant grant, Entity entity, Changes changes) {
        Object value = grant.grantedValue();
        if (value == null) {
            changes.remove(entity, grant.grantedType());
        } else {
            changes.add(entity, value);
        }
    }
}
