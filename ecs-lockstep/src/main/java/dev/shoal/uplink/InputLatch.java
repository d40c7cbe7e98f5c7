package dev.shoal.uplink;

import dev.shoal.isolation.Failures;
import dev.shoal.runtime.InputPacking;
import dev.shoal.wire.PackedInputs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the local players' input at every frame, and keeps each press and each tap until a tick takes it. */
public final class InputLatch {
    private final InputPacking packing;
    private final Source source;

    /** Whether the source is asked once for each tick, in place of once for each frame that is drawn. */
    private final boolean perTick;

    private final Failures failures;
    private final List<Integer> seats;
    private final byte[] presses;
    private final byte[] flags;
    private final byte[] held;
    private final byte[] kept;
    private byte[] taken;

    /** Gives a seat's controls, for the next tick that takes any. */
    public interface Source {
        @Nullable
        Object read(int seat, long tick);
    }

    public InputLatch(InputPacking packing, Source source, boolean perTick, Failures failures, List<Integer> seats) {
        this.perTick = perTick;
        this.packing = packing;
        this.source = source;
        this.failures = failures;
        this.seats = seats;
        presses = packing.presses();
        flags = packing.flags();
        held = new byte[seats.size() * packing.sizeBytes()];
        kept = new byte[held.length];
        taken = new byte[held.length];
    }

    /** A latch for other seats, with what this one holds of those that stay. */
    public InputLatch reseated(List<Integer> next) {
        InputLatch latch = new InputLatch(packing, source, perTick, failures, next);
        System.arraycopy(PackedInputs.reseat(held, seats, next, presses.length), 0, latch.held, 0, latch.held.length);
        System.arraycopy(PackedInputs.reseat(kept, seats, next, presses.length), 0, latch.kept, 0, latch.kept.length);
        latch.taken = PackedInputs.reseat(taken, seats, next, presses.length);
        return latch;
    }

    public List<Integer> seats() {
        return seats;
    }

    /** The bits of one player's packed input that count for one tick only. */
    byte[] presses() {
        return presses;
    }

    /**
     * A player whose input cannot be read keeps the controls that it held. During a pause the source is still asked, in
     * case it keeps taps until then, and its answer is dropped.
     */
    public void read(long nextTick, boolean paused) {
        if (!perTick) {
            ask(nextTick, paused);
        }
    }

    private void ask(long tick, boolean paused) {
        for (int player = 0; player < seats.size(); player++) {
            try {
                Object input = source.read(seats.get(player), tick);
                if (!paused) {
                    keep(player, packing.pack(input));
                }
            } catch (Throwable thrown) {
                failures.add(thrown);
            }
        }
    }

    /** All the players' packed inputs for one tick. */
    public byte[] take(long tick) {
        if (perTick) {
            ask(tick, false);
        }
        taken = new byte[held.length];
        for (int at = 0; at < held.length; at++) {
            taken[at] = (byte) (held[at] | kept[at]);
            kept[at] = 0;
        }
        return taken;
    }

    /** As {@link #take}, for a tick that is already past: it leaves what was kept for a later one. */
    byte[] held(long tick) {
        return perTick ? take(tick) : held.clone();
    }

    /** Puts the players' inputs in their seats' places among a frame's. */
    public void place(byte[] input, byte[] inputs) {
        for (int player = 0; player < seats.size(); player++) {
            System.arraycopy(
                    input, player * presses.length, inputs, seats.get(player) * presses.length, presses.length);
        }
    }

    private void keep(int player, byte[] input) {
        for (int i = 0, at = player * input.length; i < input.length; i++, at++) {
            held[at] = (byte) (input[i] & ~presses[i]);
            kept[at] |= (byte) (input[i] & (presses[i] | (flags[i] & ~taken[at])));
        }
    }
}
