package dev.shoal.replay;

import static dev.shoal.wire.MalformedException.require;
import static java.util.Objects.requireNonNull;

import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.SchemaOutline;
import dev.shoal.wire.WireIn;
import dev.shoal.wire.WireMessage;
import dev.shoal.wire.WireOut;
import dev.shoal.world.WorldOptions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A replay's bytes, checked and indexed up to the last whole record. Its methods throw {@link MalformedException}. */
public final class ReplayFile {
    public static final int START_BYTES = ReplayFormat.START_BYTES;
    private static final int MAX_KEYFRAMES = 1 << 20;

    private final byte[] bytes;
    private final Identity identity;
    private final int seats;
    /** Where the record of each keyframe and jump begins. */
    private final NavigableMap<Long, Integer> keyframes = new TreeMap<>();

    private long lastTick;
    private int end;
    private boolean complete;
    private boolean damaged;

    /** What a replay says of one tick. */
    public sealed interface Entry {
        long tick();

        Frame frame();
    }

    public record Tick(long tick, Frame frame, OptionalLong checksum) implements Entry {}

    /** An entry from which a world can be made. */
    public sealed interface Keyframe extends Entry {
        /** Whether the state does not follow from the ticks before. */
        boolean jump();
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Saved(long tick, Frame frame, byte[] save, boolean jump) implements Keyframe {}

    /** How a relay's replay begins. */
    public record Opening(Frame frame, WireMessage.Start start) implements Keyframe {
        @Override
        public long tick() {
            return 0;
        }

        @Override
        public boolean jump() {
            return true;
        }
    }

    /** Where the last tick or state ends. */
    private int ticksEnd;

    private @Nullable MatchResult result;

    public ReplayFile(byte[] bytes) {
        checkStart(bytes, bytes.length);
        this.bytes = bytes;
        end = START_BYTES;
        WireIn header = wholeRecord();
        require(
                header != null && header.octet() == ReplayFormat.HEADER,
                damaged ? "its header is damaged" : "it is cut short in its header");
        Identity bare = Identity.read(requireNonNull(header));
        seats = header.upTo(WorldOptions.MAX_SEATS);
        require(seats > 0, "it has no seats");
        identity = versionOf(bytes) == ReplayFormat.FIRST_VERSION ? bare : bare.withOutline(SchemaOutline.read(header));
        end = after(header);
        index();
        require(
                !keyframes.isEmpty(),
                damaged ? "its first state is damaged" : "it is cut short before its first state");
    }

    /** Checks what can be known from the first {@link #START_BYTES} and the size. */
    public static void checkStart(byte[] start, long sizeBytes) {
        int present = Math.min(start.length, ReplayFormat.MAGIC.length);
        require(sizeBytes > 0, "it is empty");
        require(Arrays.equals(start, 0, present, ReplayFormat.MAGIC, 0, present), "it is not a Shoal replay");
        require(start.length >= START_BYTES, "it is cut short in its header");
        int version = versionOf(start);
        require(
                version == ReplayFormat.VERSION || version == ReplayFormat.FIRST_VERSION,
                "its format is version " + Integer.toUnsignedString(version)
                        + ", and this version of Shoal reads up to " + ReplayFormat.VERSION);
        require(
                sizeBytes <= ReplayFormat.MAX_BYTES,
                "it has " + sizeBytes + " bytes, and the limit is " + ReplayFormat.MAX_BYTES);
    }

    public @Nullable MatchResult result() {
        return result;
    }

    public Identity identity() {
        return identity;
    }

    public long firstTick() {
        return keyframes.firstKey();
    }

    public long lastTick() {
        return lastTick;
    }

    public boolean needsConfig() {
        return body(requireNonNull(keyframes.firstEntry()).getValue()).octet() == ReplayFormat.START;
    }

    public boolean isComplete() {
        return complete;
    }

    /** Whether a record that is all there is wrong, and so more was lost than the end. */
    public boolean isDamaged() {
        return damaged;
    }

    public byte[] toBytes() {
        return bytes.clone();
    }

    /** The tick of the last keyframe at or before a tick of the replay. */
    public long keyframeFor(long tick) {
        return requireNonNull(keyframes.floorKey(tick));
    }

    /** The entries from the keyframe for a tick on. */
    public Iterator<Entry> from(long tick) {
        return new Iterator<>() {
            private int position = requireNonNull(keyframes.get(keyframeFor(tick)));
            private @Nullable Entry last;

            @Override
            public boolean hasNext() {
                return position < ticksEnd;
            }

            @Override
            public Entry next() {
                WireIn in = body(position);
                position = after(in);
                last = read(in, last);
                return last;
            }
        };
    }

    /** All the ticks without their checksums, and only the states that do not follow from them. */
    public Iterator<Entry> inputsOnly() {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(from(firstTick()), Spliterator.ORDERED), false)
                .filter(entry -> !(entry instanceof Keyframe keyframe) || keyframe.jump())
                .map(entry ->
                        entry instanceof Tick tick ? new Tick(tick.tick(), tick.frame(), OptionalLong.empty()) : entry)
                .iterator();
    }

    private static int versionOf(byte[] start) {
        return ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getInt(ReplayFormat.MAGIC.length);
    }

    private Entry read(WireIn in, @Nullable Entry before) {
        int type = in.octet();
        if (type == ReplayFormat.START) {
            if (MessageCodec.decode(in.raw(in.remaining())) instanceof WireMessage.Start start) {
                return new Opening(Frame.blank(seats, identity.inputBytes()), start);
            }
            throw new MalformedException("it begins with no state");
        } else if (type == ReplayFormat.KEYFRAME || type == ReplayFormat.JUMP) {
            long tick = in.tick();
            Frame frame = Frame.blank(seats, identity.inputBytes()).decodeNext(in.blob(Link.MAX_MESSAGE_BYTES));
            return new Saved(tick, frame, in.raw(in.remaining()), type == ReplayFormat.JUMP);
        }
        OptionalLong checksum = type == ReplayFormat.CHECKED_TICK ? OptionalLong.of(in.word()) : OptionalLong.empty();
        return new Tick(requireNonNull(before).tick() + 1, before.frame().decodeNext(in.raw(in.remaining())), checksum);
    }

    private void index() {
        try {
            for (WireIn in = wholeRecord(); in != null && note(in); in = wholeRecord()) {
                end = after(in);
                ticksEnd = result == null ? end : ticksEnd;
            }
        } catch (MalformedException _) {
            damaged = true;
        }
    }

    /** Returns false at the end mark. */
    private boolean note(WireIn in) {
        int type = in.octet();
        require(
                type == ReplayFormat.JUMP || (type == ReplayFormat.START) == keyframes.isEmpty(),
                "a start is out of place");
        require(result == null || type == ReplayFormat.END, "more follows its result");
        switch (type) {
            case ReplayFormat.RESULT -> result = new MatchResult(in.tick(), in.blob(MatchResult.MAX_BYTES));
            case ReplayFormat.START -> keyframes.put(0L, end);
            case ReplayFormat.TICK, ReplayFormat.CHECKED_TICK -> lastTick++;
            case ReplayFormat.KEYFRAME, ReplayFormat.JUMP -> {
                long tick = in.tick();
                require(
                        keyframes.size() < MAX_KEYFRAMES
                                && (type == ReplayFormat.KEYFRAME
                                        ? tick == lastTick
                                        : tick > lastTick || keyframes.isEmpty()),
                        "a state is out of place");
                keyframes.putIfAbsent(tick, end);
                lastTick = tick;
            }
            case ReplayFormat.END -> {
                require(after(in) == bytes.length, "more bytes follow its end");
                complete = true;
            }
            default -> throw new MalformedException("a record's type is unknown");
        }
        return !complete;
    }

    /** The body of the record at {@link #end}, or null unless it is all there and right. */
    private @Nullable WireIn wholeRecord() {
        WireIn in;
        try {
            in = body(end);
        } catch (MalformedException _) {
            damaged = endsInMark();
            return null;
        }
        int crcAt = after(in) - ReplayFormat.CRC_BYTES;
        if (Arrays.equals(ReplayFormat.crc(bytes, end, crcAt), 0, ReplayFormat.CRC_BYTES, bytes, crcAt, after(in))) {
            return in;
        }
        // After a crash, a file system may give zeros for what was not written yet.
        damaged = endsInMark() || IntStream.range(after(in) - 1, bytes.length).anyMatch(at -> bytes[at] != 0);
        return null;
    }

    /** Whether the writer finished, so that no crash explains a bad record. */
    private boolean endsInMark() {
        byte[] mark = {1, ReplayFormat.END};
        byte[] record = new WireOut()
                .raw(mark)
                .raw(ReplayFormat.crc(mark, 0, mark.length))
                .toBytes();
        return Arrays.equals(bytes, bytes.length - record.length, bytes.length, record, 0, record.length);
    }

    private WireIn body(int position) {
        WireIn length = new WireIn(bytes, position, bytes.length);
        int size = length.upTo(bytes.length);
        require(size <= length.remaining() - ReplayFormat.CRC_BYTES, "it ends too soon");
        return new WireIn(bytes, length.position(), length.position() + size);
    }

    private static int after(WireIn body) {
        return body.position() + body.remaining() + ReplayFormat.CRC_BYTES;
    }
}
