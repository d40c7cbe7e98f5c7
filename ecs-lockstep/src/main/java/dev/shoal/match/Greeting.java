package dev.shoal.match;

import dev.shoal.bounds.Bounds;
import dev.shoal.layout.Kind;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.wire.Caller;
import dev.shoal.wire.Limits;
import dev.shoal.wire.Message;
import dev.shoal.wire.Parcel;
import dev.shoal.world.WorldOptions;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a client says of itself on each new link. */
final class Greeting {
    final Token token;
    private final long instance = new SecureRandom().nextLong();
    private int dials;
    private final Session session;
    private final RoomOptions room;
    private final int players;
    private final List<Parcel> ownSetup;
    private final List<Parcel> roomSetup = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} for options that no relay would take. */
    Greeting(Session session, RoomOptions room, int players) {
        this.session = session;
        this.room = room;
        this.players = players;
        MatchOptions options = session.options;
        token = options.token == null ? Token.random() : options.token;
        Bounds.inRange("The seats of a match", options.world().seats(), 1, WorldOptions.MAX_SEATS);
        ownSetup = options.seatSetups.stream()
                .filter(_ -> players > 0)
                .map(setup -> parcel(
                        Bounds.inRange("The player of a setup", (int) setup.getKey(), 0, players - 1),
                        setup.getValue()))
                .toList();
        options.world().constants().stream()
                .filter(value -> session.game.kindOf(value.getClass()) == Kind.SETUP)
                .forEach(value -> roomSetup.add(parcel(Parcel.MATCH, value)));
        for (List<?> setups : options.world().seatSetups()) {
            IntStream.range(0, Math.min(setups.size(), options.world().seats()))
                    .forEach(seat -> roomSetup.add(parcel(seat, setups.get(seat))));
        }
        Bounds.inRange(
                "The bytes of the players' setup", Parcel.weight(ownSetup), 0, players * Limits.PLAYER_SETUP_BYTES);
        Bounds.inRange("The bytes of the room's setup", Parcel.weight(roomSetup), 0, Limits.ROOM_SETUP_BYTES);
    }

    Message.Hello hello(long lastFrame) {
        boolean returning = lastFrame != Message.NO_WORLD || session.options.token != null;
        return new Message.Hello(
                session.identity,
                new Caller(token, instance, dials++, session.options.playerName, room.password()),
                returning,
                lastFrame,
                players,
                ownSetup,
                room,
                session.options.world().seats(),
                roomSetup);
    }

    private Parcel parcel(int seat, Object setup) {
        return new Parcel(
                seat, session.game.values().encode(setup, seat == Parcel.MATCH ? Kind.SETUP : Kind.SEAT_SETUP));
    }
}
