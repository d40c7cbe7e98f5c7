package dev.shoal.match;

import dev.shoal.runtime.InputPacking;
import java.util.List;

/** Reads the local players' input at every frame, and keeps each press and each tap until a tick takes it. */
final class Latch {
    private final InputPacking packing;
    private final InputSource source;
    private final List<Integer> seats;
    private final byte[] presses;
    private final byte[] flags;
    private final byte[] held;
    private final byte[] kept;
    private byte[] taken;

    Latch(InputPacking packing, InputSource source, List<Integer> seats) {
        this.packing = packing;
        this.source = source;
        this.seats = seats;
        presses = packing.presses();
        flags = packing.flags();
        held = new byte[seats.size() * packing.sizeBytes()];
        kept = new byte[held.length];
        taken = new byte[held.length];
    }

    void read() {
        for (int player = 0, at = 0; player < seats.size(); player++) {
            byte[] input = packing.pack(source.read(seats.get(player)));
            for (int i = 0; i < input.length; i++, at++) {
                held[at] = (byte) (input[i] & ~presses[i]);
                kept[at] |= (byte) (input[i] & (presses[i] | (flags[i] & ~taken[at])));
            }
        }
    }

    /** All the players' packed inputs for one tick. */
    byte[] take() {
        taken = new byte[held.length];
        for (int at = 0; at < held.length; at++) {
            taken[at] = (byte) (held[at] | kept[at]);
            kept[at] = 0;
        }
        return taken;
    }

    /** As {@link #take}, for a tick that is already past: it leaves what was kept for a later one. */
    byte[] held() {
        return held.clone();
    }

    /** Puts the players' inputs in their seats' places among a frame's. */
    void place(byte[] input, byte[] inputs) {
        for (int player = 0; player < seats.size(); player++) {
            System.arraycopy(
                    input, player * presses.length, inputs, seats.get(player) * presses.length, presses.length);
        }
    }
}
