package dev.shoal.inspector.history;

import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.world.TickInput;
import dev.shoal.world.TickReport;
import dev.shoal.world.World;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a range of ticks, and keyframes among them. The game's thread writes it and the inspector's reads it, and neither holds
 * the lock for any work on a state.
 */
public final class TickHistory implements AutoCloseable {
    private static final int MAX_LIVE_TICKS = 108_000;
    private static final int MAX_REPLAY_TICKS = 1_000_000;
    private static final int QUICK_TICK_NANOS = 50_000;
    private static final int PINS_PER_MEASUREMENT = 16;
    private static final int KEYFRAME_SECONDS = 2;
    private static final int MAX_KEYFRAMES = 1024;
    private static final long MAX_KEYFRAME_BYTES = 512L << 20;
    private static final int REMEMBERED_REWRITES = 256;

    private final MatchOptions options;
    private final int maxTicks;
    private final long maxBytes;
    private final NavigableMap<Long, Keyframe> keyframes = new TreeMap<>();
    private final TreeSet<Long> jumps = new TreeSet<>();

    /** Those after {@link #first}. One that was not recorded, as while a client was away, is null. */
    private final List<@Nullable RecordedTick> ticks = new ArrayList<>();

    /** By epoch, modulo its length: the first tick whose state that rewrite changed. */
    private final long[] rewrites = new long[REMEMBERED_REWRITES];

    /** These three are for the game's thread. */
    private boolean quick;

    private long stateBytes;
    private int pinsSinceMeasured;

    private long first;
    private long nextKeyframe;
    private long pinnedBytes;
    private int epoch;
    private boolean closed;

    /** The ticks that it has. {@code epoch} grows whenever a recorded tick is replaced */
    public record Range(long first, long last, int epoch) {}

    /** For a live game. Its keyframes take up to a quarter of its world's snapshot memory. */
    public TickHistory(MatchOptions options) {
        this(options, MAX_LIVE_TICKS);
    }

    private TickHistory(MatchOptions options, int maxTicks) {
        this.options = options;
        this.maxTicks = maxTicks;
        maxBytes = Math.min(MAX_KEYFRAME_BYTES, options.world().snapshotLimitBytes() / 4);
    }

    /** Throws {@link dev.shoal.match.ReplayException} for one of another game, and {@link IllegalArgumentException} for one that is too long. */
    public static TickHistory of(MatchOptions options, Replay replay) {
        if (replay.lastTick() - replay.firstTick() > MAX_REPLAY_TICKS) {
            throw new IllegalArgumentException("The inspector takes replays of up to " + MAX_REPLAY_TICKS
                    + " ticks, not " + (replay.lastTick() - replay.firstTick()));
        }
        TickHistory history = new TickHistory(options, MAX_REPLAY_TICKS);
        replay.visit(options, new Replay.Visitor() {
            @Override
            public void keyframe(long tick, boolean jump, Supplier<World> open) {
                history.add(Keyframe.stored(tick, jump || history.isEmpty(), open));
            }

            @Override
            public void tick(long tick, TickInput input, OptionalLong checksum) {
                history.add(tick, new RecordedTick(input, checksum));
            }
        });
        return history;
    }

    public MatchOptions options() {
        return options;
    }

    public int systems() {
        return options.game().systems().size();
    }

    public synchronized boolean isEmpty() {
        return keyframes.isEmpty();
    }

    public synchronized Range range() {
        return new Range(first, last(), epoch);
    }

    /** Returns false, and adds nothing, unless it is of the tick after the last. */
    public boolean add(TickReport report) {
        RecordedTick tick = new RecordedTick(report.input(), OptionalLong.empty());
        tick.time(report, systems());
        quick = report.nanos() < QUICK_TICK_NANOS;
        return add(report.tick(), tick);
    }

    /** Not after a tick so quick that reading the clock for each system would slow it. Those are timed when they are computed again. */
    public boolean wantsSystemTimes() {
        return !quick;
    }

    public synchronized boolean isKeyframeDue() {
        return last() >= nextKeyframe;
    }

    /** Takes over a state of the last tick, or a jump to any tick, which ends the history there. Any thread must be able to read it. */
    public void pin(WorldState state, boolean jump, Runnable free) {
        // Measuring a state takes longer than several quick ticks, and those cannot make it grow by much.
        if (jump || !quick || ++pinsSinceMeasured == PINS_PER_MEASUREMENT) {
            stateBytes = Keyframe.sizeOf(state);
            pinsSinceMeasured = 0;
        }
        add(Keyframe.pinned(state, jump, stateBytes, free));
    }

    /** Frees every keyframe, when the game has no memory to spare. */
    public synchronized void clear() {
        endAt(Long.MIN_VALUE);
        first = 0;
    }

    /** Marks the last tick. */
    public synchronized void noteNetwork(long rolledBackTicks, long roundTripNanos) {
        RecordedTick last = tick(last());
        if (last != null) {
            last.rolledBackTicks = Math.clamp(rolledBackTicks, last.rolledBackTicks, Integer.MAX_VALUE);
            last.roundTripMicros = Math.clamp(roundTripNanos / 1000, 0, Integer.MAX_VALUE);
        }
    }

    public synchronized @Nullable RecordedTick tick(long number) {
        return number > first && number <= last() ? ticks.get((int) (number - first - 1)) : null;
    }

    /** A copy with a place for each tick from one to another, both included. */
    public synchronized List<@Nullable RecordedTick> ticks(long from, long to) {
        List<@Nullable RecordedTick> copy = new ArrayList<>();
        long start = Math.clamp(first + 1, from, to + 1);
        long end = Math.clamp(last() + 1, start, to + 1);
        copy.addAll(Collections.nCopies((int) (start - from), null));
        if (start < end) {
            copy.addAll(ticks.subList((int) (start - first - 1), (int) (end - first - 1)));
        }
        copy.addAll(Collections.nCopies((int) (to + 1 - end), null));
        return copy;
    }

    /** The ticks after one, and up to another, whose state does not follow from the tick before. */
    public synchronized List<Long> jumps(long after, long upTo) {
        return after >= upTo ? List.of() : List.copyOf(jumps.subSet(after, false, upTo, true));
    }

    @Override
    public synchronized void close() {
        clear();
        closed = true;
    }

    /** The latest at or before a tick, for the caller to release. Throws {@link NoSuchElementException} if the history lacks the tick. */
    synchronized Keyframe keyframeFor(long tick) {
        Map.Entry<Long, Keyframe> found = tick <= last() ? keyframes.floorEntry(tick) : null;
        if (found == null) {
            throw new NoSuchElementException(
                    isEmpty()
                            ? "The game has no state yet"
                            : "The history has the ticks from " + first + " to " + last() + ", and not " + tick);
        }
        return found.getValue().retain();
    }

    /** The first tick whose state has been replaced since an epoch. */
    synchronized long rewrittenSince(int known) {
        return epoch - known > REMEMBERED_REWRITES
                ? Long.MIN_VALUE
                : IntStream.range(known, epoch)
                        .mapToLong(each -> rewrites[each % REMEMBERED_REWRITES])
                        .min()
                        .orElse(Long.MAX_VALUE);
    }

    private synchronized void add(Keyframe keyframe) {
        if (closed) {
            keyframe.release();
            return;
        } else if (keyframe.jump) {
            endAt(keyframe.tick);
            jumps.add(keyframe.tick);
        } else {
            drop(keyframes.tailMap(keyframe.tick, true));
        }
        keyframes.put(keyframe.tick, keyframe);
        pinnedBytes += keyframe.sizeBytes;
        nextKeyframe = keyframe.tick + (long) KEYFRAME_SECONDS * options.game().ticksPerSecond();
        while (keyframe.isPinned() && keyframes.size() > 1 && (ticks.size() > maxTicks || isOverBudget())) {
            if (ticks.size() > maxTicks || !thinOut()) {
                dropOldest();
            }
        }
    }

    private synchronized boolean add(long number, RecordedTick tick) {
        return number == last() + 1 && !keyframes.isEmpty() && ticks.add(tick);
    }

    private long last() {
        return first + ticks.size();
    }

    private void endAt(long tick) {
        if (keyframes.isEmpty() || tick < first || tick - last() > maxTicks) {
            rewrites[epoch++ % REMEMBERED_REWRITES] = Long.MIN_VALUE;
            drop(keyframes);
            ticks.clear();
            first = tick;
        } else if (tick > last()) {
            ticks.addAll(Collections.nCopies((int) (tick - last()), null));
        } else {
            rewrites[epoch++ % REMEMBERED_REWRITES] = tick;
            drop(keyframes.tailMap(tick, true));
            ticks.subList((int) (tick - first), ticks.size()).clear();
        }
    }

    private boolean isOverBudget() {
        return keyframes.size() > MAX_KEYFRAMES || pinnedBytes > maxBytes;
    }

    /** Of the keyframes that can be computed again, drops the one that leaves the smallest gap for its age. Returns whether there was one. */
    private boolean thinOut() {
        List<Keyframe> all = List.copyOf(keyframes.values());
        Optional<Long> spare = IntStream.range(1, all.size() - 1)
                .filter(i -> !all.get(i).jump)
                .boxed()
                .min(Comparator.comparingDouble(
                        i -> (double) (all.get(i + 1).tick - all.get(i - 1).tick) / (last() - all.get(i).tick)))
                .map(i -> all.get(i).tick);
        spare.ifPresent(tick -> drop(keyframes.subMap(tick, true, tick, true)));
        return spare.isPresent();
    }

    private void dropOldest() {
        drop(keyframes.headMap(first, true));
        ticks.subList(0, (int) (keyframes.firstKey() - first)).clear();
        first = keyframes.firstKey();
    }

    private void drop(Map<Long, Keyframe> some) {
        for (Keyframe keyframe : some.values()) {
            jumps.remove(keyframe.tick);
            pinnedBytes -= keyframe.sizeBytes;
            keyframe.release();
        }
        some.clear();
    }
}
