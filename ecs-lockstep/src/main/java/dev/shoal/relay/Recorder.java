package dev.shoal.relay;

import dev.shoal.background.Task;
import dev.shoal.bounds.TickQueue;
import dev.shoal.consensus.ChecksumVote;
import dev.shoal.consensus.SnapshotVote;
import dev.shoal.link.MatchResult;
import dev.shoal.replay.ReplayWriter;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.wire.WireMessage;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes a room's replay without its game. Each tick waits a while for the checksum that the players agree on. */
final class Recorder {
    private static final int WAIT_SECONDS = 10;

    private final Consumer<IOException> failures;
    private final Identity identity;
    private final TickQueue<Frame> waiting = new TickQueue<>(1);
    private @Nullable ReplayWriter writer;
    private long lastTick = Long.MAX_VALUE;

    Recorder(Identity identity, Consumer<IOException> failures) {
        this.identity = identity;
        this.failures = failures;
    }

    void begin(ReplaySink sink, String room, WireMessage.Start start, Frame blank) {
        try {
            writer = new ReplayWriter(sink.open(room), identity);
            writer.begin(start, blank);
        } catch (Throwable failure) {
            fail(failure);
        }
    }

    /** For a room that goes on from a state. */
    void resume(ReplaySink sink, String room, SnapshotVote.Agreed state, Frame frame) {
        try {
            waiting.restart(state.restore().tick() + 1);
            writer = new ReplayWriter(sink.open(room), identity);
            writer.add(state.restore().tick(), frame, OptionalLong.empty(), () -> Task.of(state.save()));
        } catch (Throwable failure) {
            fail(failure);
        }
    }

    void add(Frame frame) {
        if (writer != null) {
            waiting.add(frame);
        }
    }

    void advance(ChecksumVote checksumVote) {
        writeTo(
                Math.max(checksumVote.agreedTick(), waiting.last() - (long) WAIT_SECONDS * identity.ticksPerSecond()),
                checksumVote);
    }

    /** The frames after the result's tick were sealed before the relay knew of it, and are left out. */
    void end(MatchResult result) {
        lastTick = result.tick();
        Optional.ofNullable(writer).ifPresent(open -> open.setResult(result));
    }

    void finish(ChecksumVote checksumVote) {
        writeTo(waiting.last(), checksumVote);
        try {
            if (writer != null) {
                writer.close();
            }
        } catch (Throwable failure) {
            fail(failure);
        }
    }

    private void writeTo(long last, ChecksumVote checksumVote) {
        try {
            while (writer != null && waiting.size() > 0 && waiting.first() <= Math.min(last, lastTick)) {
                writer.addTick(checksumVote.agreedChecksum(waiting.first()), waiting.removeFirst());
            }
        } catch (Throwable failure) {
            fail(failure);
        }
    }

    /** A sink is the user's code, and may throw anything. */
    private void fail(Throwable thrown) {
        IOException failure = thrown instanceof IOException plain ? plain : new IOException(thrown);
        if (writer != null) {
            writer.abandon(failure);
        }
        writer = null;
        waiting.restart(1);
        failures.accept(failure);
    }
}
