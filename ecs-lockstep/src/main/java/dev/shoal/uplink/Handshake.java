package dev.shoal.uplink;

import dev.shoal.bounds.Bounds;
import dev.shoal.layout.Kind;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Caller;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.RoomSetups;
import dev.shoal.wire.Ticket;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.WorldOptions;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the hello with which a client introduces itself on each new link. */
public final class Handshake {
    public final Token token;
    private final long instance = new SecureRandom().nextLong();
    private int dials;
    private int round;
    private int protocol = ProtocolLimits.PROTOCOL;

    private final Applicant applicant;
    private final int seats;
    private RoomOptions room;
    private byte[] ticket = {};
    private int ticketEpoch;
    private int worldEpoch;

    private final List<Payload> ownSetup;
    private final List<Payload> roomSetup;

    /**
     * What a client asks of a room.
     *
     * @param earlier the token of seats to take back
     * @param seats the seats that it wants, or none if any will do
     * @param round counts the room's rematches
     * @param setups each with the number of its local player
     */
    public record Applicant(
            String name,
            @Nullable Token earlier,
            int players,
            List<Map.Entry<Integer, Object>> setups,
            List<Integer> seats,
            int round,
            boolean thin,
            boolean predicts) {}

    /** Throws {@link IllegalArgumentException} for options that no relay would take. */
    public Handshake(Harness game, WorldOptions world, RoomOptions room, Applicant applicant) {

        this.room = room;
        this.applicant = applicant;
        round = applicant.round;
        int players = applicant.players;
        token = applicant.earlier == null ? Token.random() : applicant.earlier;
        seats = Bounds.inRange("The seats of a match", world.seats(), 1, WorldOptions.MAX_SEATS);
        ownSetup = applicant.setups.stream()
                .filter(_ -> players > 0)
                .map(setup -> new Payload(
                        Bounds.inRange("The player of a setup", (int) setup.getKey(), 0, players - 1),
                        game.values().encode(setup.getValue(), Kind.SEAT_SETUP)))
                .toList();
        roomSetup = RoomSetups.of(game, world);
        Bounds.inRange(
                "The bytes of the players' setup",
                Payload.weight(ownSetup),
                0,
                players * ProtocolLimits.PLAYER_SETUP_BYTES);
    }

    /**
     * Keeps a ticket for the next hello. Returns whether the ticket is for a later epoch than the client's world, which
     * means that the room has moved to another relay since.
     */
    public boolean takeTicket(byte[] next) {
        ticket = next;
        ticketEpoch = hasTicket() ? Ticket.read(next).epoch() : 0;
        return ticketEpoch > worldEpoch;
    }

    /** After a relay has refused the protocol. Returns whether the first protocol is untried, and can say all that the client asks. */
    public boolean fallBack() {
        boolean possible = isLatest() && applicant.seats.isEmpty() && round == 0;
        protocol = possible ? ProtocolLimits.FIRST_PROTOCOL : protocol;
        return possible;
    }

    /** Whether it speaks the latest protocol. */
    public boolean isLatest() {
        return protocol == ProtocolLimits.PROTOCOL;
    }

    public RoomOptions room() {
        return room;
    }

    public int round() {
        return round;
    }

    /** A newcomer learns which rematch it has come to. */
    public void adoptRound(int present) {
        round = present;
    }

    public boolean hasTicket() {
        return ticket.length > 0;
    }

    public void worldIsOfLatestEpoch() {
        worldEpoch = ticketEpoch;
    }

    /** Puts the room's actual rules in later hellos, because a relay that takes the room over learns them there. */
    public void adopt(RoomOptions rules) {
        room = rules.withPassword(room.password());
    }

    public WireMessage.Hello hello(Identity identity, long lastFrame) {
        boolean returning = lastFrame != WireMessage.NO_WORLD || applicant.earlier != null;
        return new WireMessage.Hello(
                identity,
                new Caller(token, instance, dials++, applicant.name, room.password()),
                returning,
                lastFrame,
                applicant.players,
                ownSetup,
                room,
                seats,
                roomSetup,
                applicant.thin,
                ticket,
                worldEpoch,
                new WireMessage.Wishes(protocol, applicant.seats, round, applicant.predicts));
    }
}
