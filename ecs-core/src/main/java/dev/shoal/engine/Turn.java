package dev.shoal.engine;

import dev.shoal.state.Activity;
import dev.shoal.world.Tick;
import org.jspecify.annotations.Nullable;

/** A system's place in the order of a tick, and what all the scopes of its threads share. */
public final class Turn {
    final int system;
    final SystemQueues queues;

    /** The innermost group around it, or null. */
    final @Nullable Turn outer;

    /** Null unless it is a group. */
    @Nullable
    GroupRule group;

    /** For a group that is running, the tick of its systems. Null if that is the world's. */
    @Nullable
    Tick innerTick;

    private final Activity activity;
    private final LoopRules loop;

    Turn(Services services, int system, String name, @Nullable Turn outer) {
        this.system = system;
        this.outer = outer;
        activity = services.activity();
        loop = new LoopRules(services, name);
        queues = new SystemQueues(services.state().signals(), name, outer != null && outer.keepsSignals());
    }

    public LoopRules loop() {
        return loop;
    }

    /** Call it before any parameter is made. */
    public void makeGroup(GroupRule rule) {
        group = rule;
        if (rule.keepsSignals()) {
            queues.keep();
        }
    }

    /** The tick that its methods get. */
    Tick tick() {
        return outer == null || outer.innerTick == null ? activity.tick() : outer.innerTick;
    }

    /** The id of the last system within it, or else its own. */
    int lastSystem() {
        return group == null ? system : system + group.size();
    }

    private boolean keepsSignals() {
        return (group != null && group.keepsSignals()) || (outer != null && outer.keepsSignals());
    }
}
