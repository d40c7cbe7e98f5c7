package dev.shoal.replay;

import static java.util.Objects.requireNonNull;

import dev.shoal.background.Task;
import dev.shoal.link.MatchResult;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.WireMessage;
import dev.shoal.wire.WireOut;
import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends confirmed ticks to a replay. Each is written at once, unless it waits behind the save of a large keyframe. */
public final class ReplayWriter implements AutoCloseable {
    private static final int KEYFRAME_SECONDS = 30;
    private static final long NOTHING = -1;

    private final OutputStream out;
    private final Identity identity;
    private final RecordQueue records;
    private long lastTick = NOTHING;
    private long lastKeyframe;
    private @Nullable Frame lastFrame;
    private boolean broken = true;
    private @Nullable MatchResult result;

    public ReplayWriter(OutputStream out, Identity identity) {
        this.out = out;
        records = new RecordQueue(out);
        this.identity = identity;
    }

    /** The world was replaced, so its next tick does not follow from what has been written. */
    public void interrupt() {
        broken = true;
    }

    /** Opens a replay that has no state, only what the world of tick zero is made from. */
    public void begin(WireMessage.Start start, Frame blank) throws IOException {
        writeHeader(blank.seats());
        records.add(new WireOut().octet(ReplayFormat.START).raw(MessageCodec.encode(start)));
        lastTick = 0;
        lastFrame = blank;
        flush();
    }

    /** Adds the tick after the last, with no keyframe. */
    public void addTick(OptionalLong checksum, Frame frame) throws IOException {
        WireOut record = new WireOut().octet(checksum.isPresent() ? ReplayFormat.CHECKED_TICK : ReplayFormat.TICK);
        checksum.ifPresent(record::word);
        records.add(record.raw(frame.encodeAfter(requireNonNull(lastFrame))));
        lastTick++;
        lastFrame = frame;
        flush();
    }

    /** Ignores a tick that it has passed. It asks for the state only when a keyframe is due and the last is written. */
    public void add(long tick, Frame frame, OptionalLong checksum, Supplier<Task<byte[]>> save) throws IOException {
        if (tick <= lastTick) {
            return;
        }
        if (lastTick == NOTHING) {
            writeHeader(frame.seats());
        }
        if (!broken) {
            addTick(checksum, frame);
        }
        if (broken
                || (tick - lastKeyframe >= (long) KEYFRAME_SECONDS * identity.ticksPerSecond() && records.isEmpty())) {
            records.add(
                    new WireOut()
                            .octet(broken ? ReplayFormat.JUMP : ReplayFormat.KEYFRAME)
                            .number(tick)
                            .blob(frame.encodeAlone()),
                    save.get());
            lastKeyframe = tick;
        }
        broken = false;
        lastTick = tick;
        lastFrame = frame;
        flush();
    }

    /** It is written last. */
    public void setResult(MatchResult agreed) {
        result = agreed;
    }

    /** Writes some of what has been waiting for a save. */
    public void flush() throws IOException {
        records.writeSome();
    }

    /** Waits for any save, and marks the replay as complete. */
    @Override
    public void close() throws IOException {
        try (out) {
            if (lastTick != NOTHING) {
                if (result != null && isLatest()) {
                    records.add(new WireOut()
                            .octet(ReplayFormat.RESULT)
                            .number(result.tick())
                            .blob(result.toBytes()));
                }
                records.add(new WireOut().octet(ReplayFormat.END));
                records.writeAll();
            }
        }
    }

    /** Closes the stream with no mark, after a failure. */
    public void abandon(IOException failure) {
        records.cancel();
        try {
            out.close();
        } catch (Throwable alsoOnClosing) {
            if (!failure.equals(alsoOnClosing)) {
                failure.addSuppressed(alsoOnClosing);
            }
        }
    }

    private void writeHeader(int seats) {
        records.begin(new WireOut()
                .raw(ReplayFormat.MAGIC)
                .raw(ReplayFormat.littleEndian(isLatest() ? ReplayFormat.VERSION : ReplayFormat.FIRST_VERSION)));
        WireOut header = new WireOut().octet(ReplayFormat.HEADER);
        identity.write(header);
        header.number(seats);
        records.add(isLatest() ? identity.outline().write(header) : header);
    }

    private boolean isLatest() {
        return identity.revision() > 1;
    }
}
