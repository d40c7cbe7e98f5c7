package dev.shoal.wire;

import static dev.shoal.wire.MalformedException.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shoal.world.WorldOptions;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.util.Arrays;
import java.util.List;

/**
 * A lobby's word that a player may take some seats, or with none may watch, signed with Ed25519.
 *
 * @param epoch how often the room has moved to another relay
 * @param relay the name of one run of one relay
 * @param witnesses the players who were in the room when it last moved, if this one is among them; otherwise zero
 * @param booked grows with each change of the room's seats, so of two players' tickets for one seat the later counts
 * @param expiresAtMillis since 1970
 * @param serial drawn for each ticket
 */
public record Ticket(
        String room,
        int epoch,
        String relay,
        List<Integer> ownSeats,
        int seats,
        String player,
        int witnesses,
        long booked,
        long expiresAtMillis,
        long serial) {
    public static final int MAX_BYTES = 1024;
    public static final String ALGORITHM = "Ed25519";

    /** It is signed too, so that no signature for another purpose can pass for a ticket's. */
    private static final byte[] VERSION = "shoal ticket 1".getBytes(UTF_8);

    /** For a ticket with more or fewer seats than one, which the first release cannot read. */
    private static final byte[] SECOND_VERSION = "shoal ticket 2".getBytes(UTF_8);

    private static final int SIGNATURE_BYTES = 64;
    private static final int TEXT_BYTES = 256;

    /** Begins the name of a room whose terms the lobby has fixed. It stands in the name so that the first release's clients can carry it. */
    public static final String FIXED = "fixed-";

    /** The first of its seats, or -1 for a spectator. */
    public int seat() {
        return ownSeats.isEmpty() ? -1 : ownSeats.getFirst();
    }

    public byte[] sign(PrivateKey key) {
        WireOut out = new WireOut()
                .raw(ownSeats.size() == 1 ? VERSION : SECOND_VERSION)
                .text(room)
                .number(epoch)
                .text(relay);
        (ownSeats.size() == 1 ? out.number(seat()) : out.list(ownSeats, out::octet))
                .number(seats)
                .text(player)
                .number(witnesses)
                .number(booked)
                .word(expiresAtMillis)
                .word(serial);
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initSign(key);
            signature.update(out.toBytes());
            return out.raw(signature.sign()).toBytes();
        } catch (GeneralSecurityException unfit) {
            throw new IllegalArgumentException("Tickets are signed with an Ed25519 key", unfit);
        }
    }

    /** Trusts the bytes. Throws {@link MalformedException} if they are no ticket. */
    public static Ticket read(byte[] bytes) {
        WireIn in = new WireIn(bytes);
        byte[] version = in.raw(VERSION.length);
        boolean first = Arrays.equals(version, VERSION);
        require(first || Arrays.equals(version, SECOND_VERSION), "a ticket is of another version");
        Ticket ticket = new Ticket(
                in.text(TEXT_BYTES),
                in.upTo(Integer.MAX_VALUE),
                in.text(TEXT_BYTES),
                first
                        ? List.of(in.upTo(WorldOptions.MAX_SEATS))
                        : in.list(ProtocolLimits.PLAYERS_PER_CONNECTION, () -> in.upTo(WorldOptions.MAX_SEATS)),
                in.upTo(WorldOptions.MAX_SEATS),
                in.text(TEXT_BYTES),
                in.upTo(WorldOptions.MAX_SEATS),
                in.number(Long.MAX_VALUE),
                in.word(),
                in.word());
        require(
                in.remaining() == SIGNATURE_BYTES && ticket.ownSeats.stream().allMatch(seat -> seat < ticket.seats),
                "a ticket is malformed");
        return ticket;
    }

    public static boolean isSigned(byte[] bytes, PublicKey key) {
        int length = bytes.length - SIGNATURE_BYTES;
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initVerify(key);
            signature.update(bytes, 0, Math.max(0, length));
            return length > 0 && signature.verify(bytes, length, SIGNATURE_BYTES);
        } catch (GeneralSecurityException _) {
            return false;
        }
    }
}
