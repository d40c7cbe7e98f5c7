package dev.shoal.trial.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.math.Fix;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.TickTimer;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommittedReplayTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/museum-1.replay");
    private static final MatchOptions GAME = MatchOptions.of(MuseumWorld.GAME).withVersion("1");
    private static final long TICK_NANOS = 100_000_001;
    private static final int TICKS = 320;

    @Test
    void aReplayOfFormatOneVerifiesToWhatTheSamePlayGivesToday(@TempDir Path folder) throws IOException {
        Replay committed = Replay.read(VERSION_1);

        assertThat(committed.ending()).isEqualTo(Replay.Ending.COMPLETE);
        assertThat(committed.verify(GAME))
                .isEqualTo(
                        new Replay.Verification(true, TICKS, record(folder.resolve("today")), Replay.Ending.COMPLETE));
    }

    /** Has a first state, a keyframe, commands and a pause. Returns the last checksum. */
    static long record(Path file) throws IOException {
        AtomicInteger frames = new AtomicInteger();
        MatchOptions options = GAME.withWorld(
                        WorldOptions.DEFAULT.with(new Museum.Season(2026)).withSeats(2))
                .withPlayers(1)
                .withInput(_ -> visit(frames.get()));
        try (Match match = Match.offline(options, 5)) {
            match.record(file);
            for (; frames.get() <= TICKS; frames.incrementAndGet()) {
                if (frames.get() % 100 == 1) {
                    match.send(
                            0,
                            new Museum.Gift(Entity.NONE, List.of(new Museum.Loan.Borrowed("Køge", new TickTimer(7)))));
                    match.pause(true);
                    match.pause(false);
                }
                match.advance(frames.get() * TICK_NANOS);
            }
            try (View view = match.view()) {
                return view.confirmed().checksum();
            }
        }
    }

    private static Museum.Visit visit(int frame) {
        return new Museum.Visit(
                (byte) (frame / 5),
                Fix.ratio(frame / 3 % 9 - 4, 4),
                frame / 7 % 2 == 0 ? Museum.Wing.EAST : Museum.Wing.WEST,
                frame % 11 == 0);
    }
}
