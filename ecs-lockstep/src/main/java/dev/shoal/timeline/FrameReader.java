package dev.shoal.timeline;

import dev.shoal.layout.Kind;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Payload;
import dev.shoal.wire.SeatChange;
import dev.shoal.world.TickInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Turns frames into what a world steps on. Bytes that make no value are discarded, on every peer alike. */
public final class FrameReader {
    private final Harness game;
    private final byte[] zeros;

    public FrameReader(Harness game) {
        this.game = game;
        zeros = new byte[game.inputs().sizeBytes()];
    }

    public TickInput read(Frame frame) {
        List<Object> inputs = new ArrayList<>();
        for (int seat = 0; seat < frame.seats(); seat++) {
            Object input = game.inputs().unpack(frame.inputs(), seat * zeros.length);
            Object usable = input == null ? game.inputs().unpack(zeros, 0) : input;
            if (usable == null) {
                break;
            }
            inputs.add(usable);
        }
        TickInput input = TickInput.of(inputs.toArray()).withStatuses(frame.statuses());
        for (Payload payload : frame.commands()) {
            Object command = game.values().decode(payload.bytes(), Kind.COMMAND);
            input = command == null ? input : input.withCommand(payload.seat(), command);
        }
        for (SeatChange change : frame.changes()) {
            input = switch (change) {
                case SeatChange.Setup(int seat, List<byte[]> values) ->
                    input.withSeatSetups(
                            seat,
                            values.stream()
                                    .map(bytes -> game.values().decode(bytes, Kind.SEAT_SETUP))
                                    .filter(Objects::nonNull)
                                    .toList());
                case SeatChange.ViewLag(int seat, int ticks) -> input.withViewLag(seat, ticks);
            };
        }
        return input;
    }
}
