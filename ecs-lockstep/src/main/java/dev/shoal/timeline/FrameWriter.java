package dev.shoal.timeline;

import dev.shoal.bounds.Bounds;
import dev.shoal.layout.Kind;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.SeatChange;
import dev.shoal.world.TickInput;
import java.util.ArrayList;
import java.util.List;

/** Undoes {@link FrameReader}. Input is rounded to what its declaration can send. */
public record FrameWriter(Harness game, int seats) {
    /** Throws {@link IllegalArgumentException} for input that no match could have had. */
    public Frame write(TickInput input) {
        int size = game.inputs().sizeBytes();
        Frame blank = Frame.blank(seats, size);
        Bounds.inRange("The seats of a tick's input", input.seats(), 0, seats);
        for (int seat = 0; seat < seats; seat++) {
            blank.statuses()[seat] = input.status(seat);
            System.arraycopy(game.inputs().pack(input.input(seat)), 0, blank.inputs(), seat * size, size);
        }
        List<Payload> commands = input.commands().stream()
                .map(issued -> new Payload(
                        Bounds.inRange("A command's seat", issued.seat(), 0, seats - 1),
                        game.values().encode(issued.command(), Kind.COMMAND)))
                .toList();
        Bounds.inRange("The commands of a tick", commands.size(), 0, ProtocolLimits.COMMANDS_PER_TICK);
        commands.forEach(command ->
                Bounds.inRange("The bytes of a command", command.bytes().length, 0, ProtocolLimits.COMMAND_BYTES));
        List<SeatChange> changes = new ArrayList<>();
        input.seatSetups().forEach((seat, setups) -> changes.add(setup(seat, setups)));
        input.viewLags()
                .forEach((seat, ticks) -> changes.add(new SeatChange.ViewLag(
                        Bounds.inRange("A lag's seat", (int) seat, 0, seats - 1),
                        Math.min(ticks, SeatChange.ViewLag.MAX_TICKS))));
        Bounds.inRange("The changes of seats in a tick", changes.size(), 0, SeatChange.PER_TICK);
        return new Frame(blank.statuses(), blank.inputs(), commands, 100, Frame.RUNNING, changes);
    }

    public SeatChange.Setup setup(int seat, List<?> setups) {
        SeatChange.Setup change = new SeatChange.Setup(
                Bounds.inRange("A setup's seat", seat, 0, seats - 1),
                setups.stream()
                        .map(setup -> game.values().encode(setup, Kind.SEAT_SETUP))
                        .toList());
        Bounds.inRange("The bytes of a seat's setup", change.toPayload().weight(), 0, SeatChange.BYTES_PER_TICK);
        return change;
    }
}
