package dev.shoal.boids.launcher;

import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Records a headless run, which steps its world by hand, by playing the same controls in an offline match. */
final class Recorder implements AutoCloseable {
    static final MatchOptions GAME = MatchOptions.of(BoidsWorld.GAME).withVersion("1");

    private final Match match;
    private List<Controls> controls = List.of();
    /** In half ticks, since a tick's time is no whole number of nanoseconds. */
    private long halves = 1;

    Recorder(WorldState start, int threads, Path file) throws IOException {
        match = Match.offline(
                GAME.withWorld(WorldOptions.DEFAULT.withThreads(threads))
                        .withInput(seat -> controls.isEmpty() ? null : controls.get(seat)),
                start.toBytes());
        try {
            match.record(file);
            advance(0);
        } catch (IOException | UncheckedIOException failure) {
            match.close();
            throw failure;
        }
    }

    void step(List<Controls> ofTick) {
        controls = ofTick;
        halves += 2;
        advance(TimeUnit.SECONDS.toNanos(halves) / (2L * BoidsWorld.GAME.ticksPerSecond()));
    }

    @Override
    public void close() {
        match.close();
    }

    private void advance(long now) {
        for (Notice notice : match.advance(now).notices()) {
            if (notice instanceof Notice.RecordingFailed(IOException failure)) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
