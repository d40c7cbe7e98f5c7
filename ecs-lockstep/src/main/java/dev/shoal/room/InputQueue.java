package dev.shoal.room;

import dev.shoal.wire.Identity;
import dev.shoal.wire.PackedInputs;
import dev.shoal.wire.WireIn;
import dev.shoal.wire.WireMessage;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** One client's inputs for the ticks to come, each the packed inputs of all its players. */
public final class InputQueue {
    private static final int LEAD_SECONDS = 4;
    private static final int MIN_LEAD_TICKS = 32;

    private final byte[] playerPresses;
    private byte[] presses = {};
    private List<Integer> seats = List.of();

    /** The seats before the last change, whose inputs may still be on their way, and the count of changes on this link. */
    private List<Integer> formerSeats = List.of();

    private int seating;
    private final int ticksPerSecond;
    private final Deque<Entry> early = new ArrayDeque<>();
    /** Presses that came too late for their own tick. */
    private byte[] owed = {};

    private byte[] held = {};
    private long received;
    private int missed;
    private boolean seated;
    private boolean expected;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Entry(long tick, byte[] input) {}

    InputQueue(List<Integer> seats, Identity identity) {
        ticksPerSecond = identity.ticksPerSecond();
        playerPresses = identity.presses();
        reseat(seats);
        seating = 0;
    }

    /** Keeps the inputs of the players who stay. */
    void reseat(List<Integer> next) {
        formerSeats = seats;
        seats = next;
        seating = (seating + 1) % WireMessage.Controls.SEATINGS;
        presses = new byte[seats.size() * playerPresses.length];
        for (int at = 0; at < presses.length; at++) {
            presses[at] = playerPresses[at % playerPresses.length];
        }
        owed = moved(owed);
        held = moved(held);
        for (int left = early.size(); left > 0; left--) {
            Entry entry = early.removeFirst();
            early.add(new Entry(entry.tick, moved(entry.input)));
        }
    }

    private byte[] moved(byte[] input) {
        return PackedInputs.reseat(input, formerSeats, seats, playerPresses.length);
    }

    /** Up to here, every input has come or never will. */
    public long received() {
        return received;
    }

    /** Whether its players count as being in their seats. */
    boolean isSeated() {
        return seated;
    }

    public boolean isAwaited(long tick) {
        return expected && received < tick;
    }

    /** Seats the client's players, and makes the room wait for their input from now on. */
    public void sit() {
        seated = true;
        expected = true;
    }

    /** Stops the room from waiting for this client, until one of its inputs comes in time again. */
    void giveUp() {
        expected = false;
    }

    void leave() {
        seated = false;
        expected = false;
        seating = 0;
        formerSeats = seats;
        held = new byte[held.length];
    }

    /** Ignores what is too far ahead, or follows a gap. The client sends that again. */
    public void accept(WireMessage.Controls message, long sealed) {
        boolean former = message.seating() != seating;
        if (former && (message.seating() + 1) % WireMessage.Controls.SEATINGS != seating) {
            return;
        }
        long farthest = sealed + Math.max(MIN_LEAD_TICKS, LEAD_SECONDS * ticksPerSecond);
        if (message.oldestTick() <= farthest) {
            received = Math.max(received, message.oldestTick() - 1);
        }
        WireIn in = new WireIn(message.deltas());
        byte[] input = new byte[(former ? formerSeats : seats).size() * playerPresses.length];
        for (long tick = message.firstTick(); tick < message.firstTick() + message.ticks(); tick++) {
            in.delta(input, 0, input.length);
            if (tick == received + 1 && tick <= farthest) {
                received = tick;
                add(tick, former ? moved(input) : input.clone(), sealed);
            }
        }
        in.requireEnd();
    }

    /** Whether {@link #take} would give the player's own input. */
    boolean has(long tick) {
        return !early.isEmpty() && early.getFirst().tick == tick;
    }

    /** In place of a missing input it repeats the held controls for a second, and then gives zeros. */
    byte[] take(long tick) {
        byte[] input = new byte[presses.length];
        if (has(tick)) {
            missed = 0;
            held = early.removeFirst().input;
            System.arraycopy(held, 0, input, 0, input.length);
        } else if (missed < ticksPerSecond) {
            missed++;
            for (int at = 0; at < input.length; at++) {
                input[at] = (byte) (held[at] & ~presses[at]);
            }
        } else {
            giveUp();
        }
        for (int at = 0; at < input.length; at++) {
            input[at] |= owed[at];
        }
        Arrays.fill(owed, (byte) 0);
        return input;
    }

    private void add(long tick, byte[] input, long sealed) {
        if (tick > sealed) {
            early.add(new Entry(tick, input));
            sit();
        } else if (sealed - tick < ticksPerSecond) {
            seated = true;
            held = input;
            missed = 0;
            giveUp();
            for (int at = 0; at < input.length; at++) {
                owed[at] |= (byte) (input[at] & presses[at]);
            }
        }
    }
}
