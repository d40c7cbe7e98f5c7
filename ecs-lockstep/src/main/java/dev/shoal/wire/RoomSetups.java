package dev.shoal.wire;

import dev.shoal.bounds.Bounds;
import dev.shoal.layout.Kind;
import dev.shoal.runtime.Harness;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A match's setup, as a room keeps it. */
public final class RoomSetups {
    private RoomSetups() {}

    /** Throws {@link IllegalArgumentException} if it is too large. */
    public static List<Payload> of(Harness game, WorldOptions world) {
        List<Payload> setup = new ArrayList<>();
        world.constants().stream()
                .filter(value -> game.kindOf(value.getClass()) == Kind.SETUP)
                .forEach(value ->
                        setup.add(new Payload(Payload.MATCH, game.values().encode(value, Kind.SETUP))));
        for (List<?> ofSeats : world.seatSetups()) {
            IntStream.range(0, Math.min(ofSeats.size(), world.seats()))
                    .forEach(seat ->
                            setup.add(new Payload(seat, game.values().encode(ofSeats.get(seat), Kind.SEAT_SETUP))));
        }
        Bounds.inRange("The bytes of the room's setup", Payload.weight(setup), 0, ProtocolLimits.ROOM_SETUP_BYTES);
        return List.copyOf(setup);
    }
}
