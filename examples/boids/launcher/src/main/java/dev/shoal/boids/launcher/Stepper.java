package dev.shoal.boids.launcher;

import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.world.SnapshotRing;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Steps a bare world on the input of bots, as fast as it can. */
record Stepper(World world, int rollbackTicks) {
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);

    /** {@code played} hears each tick's controls. */
    void runTo(long lastTick, PrintWriter progress, Consumer<List<Controls>> played) {
        long reported = System.nanoTime();
        try (SnapshotRing ring = world.newRing(rollbackTicks + 1)) {
            while (world.tick() < lastTick) {
                List<Controls> controls = Bots.play(world);
                if (rollbackTicks > 0) {
                    mispredict(
                            ring,
                            TickInput.of(controls.stream().map(Bots::contradict).toArray()));
                }
                world.step(TickInput.of(controls.toArray()));
                played.accept(controls);
                if (System.nanoTime() - reported > PROGRESS_INTERVAL.toNanos()) {
                    reported = System.nanoTime();
                    progress.println("at tick " + world.tick() + " of " + lastTick);
                }
            }
        }
    }

    private void mispredict(SnapshotRing ring, TickInput wrong) {
        long confirmed = world.tick();
        for (int i = 0; i < rollbackTicks; i++) {
            ring.save();
            world.step(wrong);
        }
        ring.restore(confirmed);
    }
}
