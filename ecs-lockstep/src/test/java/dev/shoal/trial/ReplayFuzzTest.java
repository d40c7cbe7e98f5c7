package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.match.ReplayException;
import dev.shoal.match.Status;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.WireIn;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Records that pass their CRC, so that the damage reaches the reader. */
class ReplayFuzzTest {
    private static final MatchOptions GAME = Party.game(2)
            .withWorld(Party.game(2).world().withMemoryLimitBytes(4 << 20).withSimd(false));
    private static final int START_BYTES = 12;

    @Test
    void aChangedReplayPlaysOrIsRefused() {
        byte[] whole = recorded();
        assertThat(plays(whole)).isTrue();
        SplittableRandom random = new SplittableRandom(5);
        assertThat(IntStream.range(0, 1500).filter(_ -> !plays(Mutations.of(whole, random))))
                .hasSizeGreaterThan(1000);
    }

    static Stream<Arguments> seeds() {
        return Stream.of(Arguments.of((Object) recorded()));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "3m")
    void anyReplayPlaysOrIsRefused(byte[] bytes) {
        plays(bytes == null ? new byte[0] : bytes);
    }

    private static boolean plays(byte[] bytes) {
        try {
            Replay replay = Replay.of(sealed(bytes));
            try (Match match = Match.replay(GAME.withCatchUpTicks(1000), replay)) {
                match.seek(replay.lastTick());
                assertThat(match.advance(0).status()).isIn(Status.FINISHED, Status.ENDED, Status.CATCHING_UP);
            }
            return replay.verify(GAME).matches();
        } catch (ReplayException _) {
            return false;
        }
    }

    /** Mends each record's CRC, as docs/replays.md gives it. */
    private static byte[] sealed(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN);
        try {
            for (int at = START_BYTES; at < bytes.length; ) {
                WireIn in = new WireIn(bytes, at, bytes.length - Integer.BYTES);
                in.blob(bytes.length);
                CRC32C crc = new CRC32C();
                crc.update(bytes, at, in.position() - at);
                file.putInt(in.position(), (int) crc.getValue());
                at = in.position() + Integer.BYTES;
            }
            return file.array();
        } catch (MalformedException _) {
            return file.array();
        }
    }

    private static byte[] recorded() {
        SplittableRandom random = new SplittableRandom(1);
        try (Match match = Match.offline(
                GAME.withInput(_ -> new Yard.Pad(random.nextInt(2), false, random.nextBoolean(), false)), 1)) {
            match.onConfirmedTick(_ -> match.send(1, new Yard.Note(1, List.of(2L))));
            LongStream.range(0, 20).forEach(frame -> match.advance(frame * 34 * Party.MILLISECOND));
            return match.recent(100).toBytes();
        }
    }
}
