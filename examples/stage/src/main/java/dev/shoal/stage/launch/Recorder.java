package dev.shoal.stage.launch;

import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Records a headless run, which steps its world by hand, by playing the same moves in an offline match. */
final class Recorder implements AutoCloseable {
    private final int ticksPerSecond;

    private final Match match;
    private List<Moves> moves = List.of();
    /** In half ticks, since a tick's time is no whole number of nanoseconds. */
    private long halves = 1;

    Recorder(MatchOptions game, WorldState start, Path file) throws IOException {
        ticksPerSecond = game.game().ticksPerSecond();
        match = Match.offline(
                game.withInput(seat -> moves.isEmpty() ? null : moves.get(seat).input()), start.toBytes());
        try {
            match.record(file);
            advance(0);
        } catch (IOException | UncheckedIOException failure) {
            match.close();
            throw failure;
        }
    }

    void step(List<Moves> ofTick) {
        moves = ofTick;
        IntStream.range(0, moves.size())
                .forEach(seat -> moves.get(seat).commands().forEach(command -> match.send(seat, command)));
        halves += 2;
        advance(TimeUnit.SECONDS.toNanos(halves) / (2L * ticksPerSecond));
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
