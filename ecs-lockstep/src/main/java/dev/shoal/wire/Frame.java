package dev.shoal.wire;

import static dev.shoal.wire.MalformedException.require;

import dev.shoal.link.RoomOptions;
import dev.shoal.world.SeatStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that the relay decided for one tick. Immutable, and its arrays are shared.
 *
 * @param inputs each seat's packed input, one after another
 * @param speedPercent the speed from this tick to the next
 * @param pausedBy the seat that stopped the clock after this tick, or {@link #RUNNING}
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by stepsLike.
public record Frame(
        SeatStatus[] statuses,
        byte[] inputs,
        List<Payload> commands,
        int speedPercent,
        int pausedBy,
        List<SeatChange> changes) {
    public static final int RUNNING = -1;
    private static final int HAS_PACE = 1;
    private static final int HAS_COMMANDS = 2;
    private static final int HAS_STATUS = 0x80;
    private static final SeatStatus[] STATUSES = SeatStatus.values();

    /** One that changes no seat. */
    public Frame(SeatStatus[] statuses, byte[] inputs, List<Payload> commands, int speedPercent, int pausedBy) {
        this(statuses, inputs, commands, speedPercent, pausedBy, List.of());
    }

    /** What stands before the first tick. */
    public static Frame blank(int seats, int inputBytes) {
        SeatStatus[] statuses = new SeatStatus[seats];
        Arrays.fill(statuses, SeatStatus.ABSENT);
        return new Frame(statuses, new byte[seats * inputBytes], List.of(), 100, RUNNING);
    }

    public int seats() {
        return statuses.length;
    }

    public int inputBytes() {
        return inputs.length / seats();
    }

    /** Whether it has the seats and inputs of a frame that was predicted, and so no commands. */
    public boolean stepsLike(Frame predicted) {
        return commands.isEmpty()
                && changes.isEmpty()
                && Arrays.equals(statuses, predicted.statuses)
                && Arrays.equals(inputs, predicted.inputs);
    }

    /** The whole frame, for a reader that lacks the one before. */
    public byte[] encodeAlone() {
        return encodeAfter(blank(seats(), inputBytes()));
    }

    /** No bytes at all if nothing changed. */
    public byte[] encodeAfter(Frame before) {
        int size = inputBytes();
        WireOut deltas = new WireOut();
        int changed = 0;
        for (int seat = 0, at = 0; seat < seats(); seat++, at += size) {
            boolean newStatus = statuses[seat] != before.statuses[seat];
            if (newStatus || !Arrays.equals(inputs, at, at + size, before.inputs, at, at + size)) {
                changed++;
                if (newStatus) {
                    deltas.octet(seat | HAS_STATUS).choice(statuses[seat]);
                } else {
                    deltas.octet(seat);
                }
                deltas.delta(before.inputs, inputs, at, size);
            }
        }
        boolean newPace = speedPercent != before.speedPercent || pausedBy != before.pausedBy;
        List<Payload> payloads = changes.isEmpty()
                ? commands
                : Stream.concat(commands.stream(), changes.stream().map(SeatChange::toPayload))
                        .toList();
        int header = changed << 2 | (payloads.isEmpty() ? 0 : HAS_COMMANDS) | (newPace ? HAS_PACE : 0);
        if (header == 0) {
            return new byte[0];
        }
        WireOut out = new WireOut().number(header).raw(deltas.toBytes());
        if (!payloads.isEmpty()) {
            out.list(payloads, payload -> payload.write(out));
        }
        return (newPace ? out.number(speedPercent).number(pausedBy + 1L) : out).toBytes();
    }

    /** Reads the frame that follows this one. */
    public Frame decodeNext(byte[] bytes) {
        if (bytes.length == 0) {
            return commands.isEmpty() && changes.isEmpty()
                    ? this
                    : new Frame(statuses, inputs, List.of(), speedPercent, pausedBy);
        }
        WireIn in = new WireIn(bytes);
        int header = in.upTo(seats() << 2 | HAS_COMMANDS | HAS_PACE);
        SeatStatus[] newStatuses = statuses.clone();
        byte[] newInputs = inputs.clone();
        for (int left = header >> 2; left > 0; left--) {
            int mark = in.octet();
            int seat = requireSeat(mark & ~HAS_STATUS);
            newStatuses[seat] = (mark & HAS_STATUS) == 0 ? statuses[seat] : in.choice(STATUSES);
            in.delta(newInputs, seat * inputBytes(), inputBytes());
        }
        List<Payload> orders = new ArrayList<>();
        List<SeatChange> newChanges = new ArrayList<>();
        for (Payload payload : (header & HAS_COMMANDS) == 0
                ? List.<Payload>of()
                : in.list(
                        ProtocolLimits.COMMANDS_PER_TICK + SeatChange.PER_TICK,
                        () -> Payload.read(in, SeatChange.BYTES_PER_TICK))) {
            if (payload.seat() == Payload.MATCH) {
                newChanges.add(SeatChange.of(payload));
                requireSeat(newChanges.getLast().seat());
            } else {
                requireSeat(payload.seat());
                require(payload.bytes().length <= ProtocolLimits.COMMAND_BYTES, "a command is too long");
                orders.add(payload);
            }
        }
        int speed = (header & HAS_PACE) == 0 ? speedPercent : in.upTo(RoomOptions.MAX_SPEED_PERCENT);
        int pauser = (header & HAS_PACE) == 0 ? pausedBy : in.upTo(seats()) - 1;
        require(speed >= RoomOptions.MIN_SPEED_PERCENT, "a speed is out of range");
        in.requireEnd();
        return new Frame(newStatuses, newInputs, List.copyOf(orders), speed, pauser, List.copyOf(newChanges));
    }

    private int requireSeat(int seat) {
        require(seat >= 0 && seat < seats(), "it names a seat that the match lacks");
        return seat;
    }
}
