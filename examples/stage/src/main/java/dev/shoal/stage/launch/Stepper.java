package dev.shoal.stage.launch;

import dev.shoal.world.SnapshotRing;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Steps a bare world on the moves of bots, as fast as it can. */
record Stepper(Title title, World world, int rollbackTicks) {
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);

    /** {@code played} hears each tick's moves. */
    void runTo(long lastTick, PrintWriter progress, Consumer<List<Moves>> played) {
        long reported = System.nanoTime();
        try (SnapshotRing ring = world.newRing(rollbackTicks + 1)) {
            while (world.tick() < lastTick && world.result(Object.class).isEmpty()) {
                List<Moves> moves = IntStream.range(0, world.seats())
                        .mapToObj(seat -> title.play(world, seat))
                        .toList();
                if (rollbackTicks > 0) {
                    mispredict(
                            ring,
                            Moves.together(moves.stream().map(title::contradict).toList()));
                }
                world.step(Moves.together(moves));
                played.accept(moves);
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
