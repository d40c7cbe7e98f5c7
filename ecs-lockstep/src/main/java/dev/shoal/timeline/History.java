package dev.shoal.timeline;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.TickQueue;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Frame;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The confirmed past: the latest states, and keyframes and frames from which earlier ones can be computed again. */
public final class History {
    private static final int KEYFRAME_SECONDS = 2;
    /** The most that it keeps of states whose checksums the relay has not verified yet. */
    private static final int UNVERIFIED_SECONDS = 3;

    private final Harness game;
    private final WorldOptions options;
    private final int ticksPerSecond;
    private final long spanTicks;
    private final TickQueue<Entry> entries;
    private final TickQueue<Shared<WorldState>> latest;
    private final NavigableMap<Long, Shared<WorldState>> keyframes = new TreeMap<>();
    private long verified = Long.MAX_VALUE;

    /** Per seat, up to the latest tick. */
    private final long[] commandsRun;

    /** A confirmed tick. */
    public record Entry(Frame frame, OptionalLong checksum) {}

    History(Harness game, Shared<WorldState> first, Frame frame, int seconds) {
        this.game = game;
        commandsRun = new long[frame.seats()];
        options = Harness.optionsOf(first.get());
        ticksPerSecond = game.game().ticksPerSecond();
        spanTicks = (long) seconds * ticksPerSecond;
        entries = new TickQueue<>(first.get().tick());
        latest = new TickQueue<>(first.get().tick());
        add(first, frame, OptionalLong.empty());
    }

    /** From now on it keeps the states from this tick, for a report. */
    public void verified(long tick) {
        verified = tick;
    }

    /** Gives each seat's count of commands up to the latest tick. */
    public void countCommandsFrom(List<Long> counts) {
        Arrays.setAll(commandsRun, counts::get);
    }

    /** Per seat, the commands in all ticks up to one that it holds. */
    public List<Long> commandsRun(long tick) {
        long[] counts = commandsRun.clone();
        LongStream.rangeClosed(tick + 1, entries.last())
                .forEach(later -> entry(later).frame.commands().forEach(command -> counts[command.seat()]--));
        return LongStream.of(counts).boxed().toList();
    }

    public boolean holds(long tick) {
        return entries.holds(tick);
    }

    public Entry entry(long tick) {
        return entries.get(tick);
    }

    public Frame latestFrame() {
        return entries.get(entries.last()).frame;
    }

    public WorldState latestState() {
        return state(latest.last()).get();
    }

    /** The last keyframe at or before a tick, or else the oldest. */
    public WorldState keyframeFor(long tick) {
        return Objects.requireNonNullElse(keyframes.floorEntry(tick), keyframes.firstEntry())
                .getValue()
                .get();
    }

    /** Null if the tick is no longer held. */
    public byte @Nullable [] save(long tick) {
        Shared<WorldState> held = latest.holds(tick) ? state(tick) : keyframes.get(tick);
        if (held != null || !entries.holds(tick)) {
            return held == null ? null : held.get().toBytes();
        }
        try (World world = rebuild(tick)) {
            return world.toBytes();
        } catch (SystemFailedException _) {
            return null;
        }
    }

    /** Computes a tick again in a second world, to see whether the same comes out, and what after each system. */
    public Evidence evidence(long tick) {
        byte[] save = latest.holds(tick) ? state(tick).get().toBytes() : new byte[0];
        if (entries.holds(tick - 1) && entries.holds(tick)) {
            try (World world = rebuild(tick - 1)) {
                long[] trace = Harness.trace(world, new FrameReader(game).read(entry(tick).frame));
                if (entry(tick).checksum.equals(OptionalLong.of(world.checksum()))) {
                    return new Evidence(
                            world.toBytes(), LongStream.of(trace).boxed().toList());
                }
            } catch (SystemFailedException _) {
                return new Evidence(save, List.of());
            }
        }
        return new Evidence(save, List.of());
    }

    boolean holdsState(long tick) {
        return latest.holds(tick);
    }

    Shared<WorldState> state(long tick) {
        return latest.get(tick);
    }

    /** Takes over the state. */
    void add(Shared<WorldState> state, Frame frame, OptionalLong checksum) {
        entries.add(new Entry(frame, checksum));
        frame.commands().forEach(command -> commandsRun[command.seat()]++);
        latest.add(state);
        long tick = entries.last();
        if (keyframes.isEmpty() || tick - keyframes.lastKey() >= (long) KEYFRAME_SECONDS * ticksPerSecond) {
            keyframes.put(tick, state.retain());
        }
        dropBefore(Math.max(verified, tick - (long) UNVERIFIED_SECONDS * ticksPerSecond), tick - spanTicks);
    }

    /** Frees all that a match can do without. */
    void shed() {
        dropBefore(Long.MAX_VALUE, Long.MAX_VALUE);
    }

    void close() {
        keyframes.values().forEach(Shared::release);
        while (latest.size() > 0) {
            latest.removeFirst().release();
        }
    }

    private void dropBefore(long oldestState, long oldestTick) {
        while (latest.first() < Math.min(oldestState, latest.last() - 1)) {
            latest.removeFirst().release();
        }
        Long needed = keyframes.floorKey(oldestTick);
        while (needed != null && keyframes.firstKey() < needed) {
            requireNonNull(keyframes.pollFirstEntry()).getValue().release();
        }
        entries.dropBefore(keyframes.firstKey());
    }

    private World rebuild(long tick) {
        World world = game.load((latest.holds(tick) ? state(tick).get() : keyframeFor(tick)).toBytes(), options);
        try {
            FrameReader reader = new FrameReader(game);
            while (world.tick() < tick) {
                world.step(reader.read(entry(world.tick() + 1).frame));
            }
            return world;
        } catch (RuntimeException failure) {
            world.close();
            throw failure;
        }
    }
}
