package dev.shoal.uplink;

import dev.shoal.bounds.TickQueue;
import dev.shoal.clock.ClockSync;
import dev.shoal.clock.PauseTracker;
import dev.shoal.link.Link;
import dev.shoal.wire.Frame;
import dev.shoal.wire.PackedInputs;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.WireMessage;
import dev.shoal.wire.WireOut;
import dev.shoal.world.SeatStatus;
import java.util.List;
import java.util.stream.LongStream;

/** The local players' input for each tick. It goes out in every datagram until the relay has it, and serves prediction. */
public final class InputOutbox {
    /** If the clock jumps over more ticks than this, the skipped ticks get no input at all. */
    private static final int MAX_FILL_TICKS = 256;

    private static final int MAX_KEPT_TICKS = 8192;
    /** Older input would reach the relay too late to count. It piles up while a snapshot holds back the acknowledgements. */
    private static final int MAX_REPEATED_SECONDS = 4;

    private static final int MIN_REPEATED_TICKS = 32;
    private static final int MAX_DATAGRAMS = 4;
    /** Leaves room for the other fields in the smallest datagram. */
    private static final int MAX_DELTA_BYTES = 960;

    /** A stream loses nothing, so it gets repeats only in one of so many messages, for input that came too early. */
    private static final int STREAM_REPEAT_PERIOD = 32;

    private InputLatch latch;
    private final PauseTracker pause;
    private List<Integer> seats;
    private int seating;
    private final byte[] presses;
    private final TickQueue<byte[]> inputs = new TickQueue<>(1);
    private long acknowledged;
    private long lastSent;
    private long sends;

    public InputOutbox(InputLatch latch, PauseTracker pause) {
        this.latch = latch;
        this.pause = pause;
        seats = latch.seats();
        presses = latch.presses();
    }

    public List<Integer> seats() {
        return seats;
    }

    /** The relay has changed the seats. Those that stay keep their inputs. */
    public void reseat(List<Integer> next) {
        List<byte[]> kept = LongStream.rangeClosed(inputs.first(), inputs.last())
                .mapToObj(inputs::get)
                .toList();
        inputs.restart(inputs.first());
        kept.forEach(input -> inputs.add(PackedInputs.reseat(input, seats, next, presses.length)));
        latch = latch.reseated(next);
        seats = next;
        seating = (seating + 1) % WireMessage.Controls.SEATINGS;
    }

    /** The last tick for which it has read input. */
    public long lastTick() {
        return inputs.last();
    }

    /** Reads the controls, and gives them to the ticks up to one. */
    public void fillTo(long tick, long confirmed) {
        if (seats.isEmpty()) {
            return;
        }
        latch.read(Math.max(tick, inputs.last() + 1), pause.isPaused());
        if (tick - inputs.last() > MAX_FILL_TICKS) {
            inputs.restart(tick);
        }
        while (inputs.last() < tick) {
            inputs.add(inputs.last() + 1 == tick ? latch.take(tick) : latch.held(inputs.last() + 1));
        }
        inputs.dropBefore(Math.max(Math.min(acknowledged, confirmed) + 1, tick - MAX_KEPT_TICKS));
    }

    public void acknowledge(long tick) {
        acknowledged = Math.max(acknowledged, tick);
    }

    /** The link is new, so its first message repeats all. */
    public void resume() {
        sends = 0;
        seating = 0;
    }

    public boolean hasUnsent() {
        return inputs.last() > lastSent;
    }

    /**
     * Predicts a tick's frame. Local players get their own input. The others repeat the held controls of the last
     * confirmed frame, and none of its presses.
     */
    public Frame predict(long tick, Frame confirmed) {
        byte[] guess = confirmed.inputs().clone();
        for (int at = 0; at < guess.length; at++) {
            guess[at] &= (byte) ~presses[at % presses.length];
        }
        SeatStatus[] statuses = confirmed.statuses().clone();
        if (inputs.holds(tick)) {
            latch.place(inputs.get(tick), guess);
        }
        for (int seat = 0; seat < statuses.length; seat++) {
            boolean returns = statuses[seat] == SeatStatus.ABSENT && inputs.holds(tick) && seats.contains(seat);
            statuses[seat] = returns || (statuses[seat] == SeatStatus.MISSING && seats.contains(seat))
                    ? SeatStatus.PRESENT
                    : statuses[seat];
        }
        return new Frame(statuses, guess, List.of(), confirmed.speedPercent(), Frame.RUNNING);
    }

    /** Sends at least one message, for its acknowledgement of frames. */
    public void send(Link link, long lastFrame, boolean gap, ClockSync clockSync) {
        long repeated = Math.max(MIN_REPEATED_TICKS, (long) (MAX_REPEATED_SECONDS * clockSync.ticksPerSecond()));
        long oldest = Math.max(inputs.first(), Math.max(acknowledged, inputs.last() - repeated) + 1);
        boolean repeats = sends++ % STREAM_REPEAT_PERIOD == 0 || link.datagramBytes() > 0;
        long next = repeats ? oldest : Math.max(oldest, lastSent + 1);
        lastSent = inputs.last();
        for (int sent = 0; sent == 0 || (sent < MAX_DATAGRAMS && inputs.holds(next)); sent++) {
            long first = next;
            WireOut deltas = new WireOut();
            byte[] before = new byte[seats.size() * presses.length];
            int mostPerTick = before.length + Math.ceilDiv(before.length, Byte.SIZE);
            for (;
                    inputs.holds(next)
                            && next - first < ProtocolLimits.INPUTS_PER_MESSAGE
                            && deltas.size() + mostPerTick <= MAX_DELTA_BYTES;
                    next++) {
                deltas.delta(before, inputs.get(next), 0, before.length);
                before = inputs.get(next);
            }
            new WireMessage.Controls(
                            lastFrame,
                            gap,
                            clockSync.isLossy(),
                            oldest,
                            first,
                            (int) (next - first),
                            deltas.toBytes(),
                            seating)
                    .throwTo(link);
        }
    }
}
