package dev.shoal.physics3d;

import dev.shoal.physics.JointBroke;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Inbox;
import dev.shoal.world.Outbox;
import dev.shoal.world.Tick;

/** The system that runs the solver. */
final class Bodies {
    private Bodies() {}

    @PerTick
    static void step(
            Solver solver,
            Environment3View environment,
            Inbox<Push3> pushes,
            Outbox<Collision3> collisions,
            Outbox<JointBroke> breaks,
            Changes changes,
            Tick tick) {
        if (tick.delta().signum() > 0) {
            solver.simulation().step(environment, tick, pushes, collisions, breaks, changes);
        }
    }
}
