package dev.shoal.fleet;

import static dev.shoal.fleet.LeasedTable.attempt;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shoal.directory.Directory;
import dev.shoal.fleet.Entries.Booking;
import dev.shoal.fleet.Entries.Place;
import dev.shoal.fleet.Entries.Rendezvous;
import dev.shoal.fleet.Entries.Station;
import dev.shoal.message.MessageException;
import dev.shoal.post.LobbyProtocol;
import dev.shoal.post.LobbyProtocol.Placement;
import dev.shoal.post.PostEndpoint;
import dev.shoal.relay.RoomTerms;
import dev.shoal.wire.Ticket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Gives out seats. It is stateless: each change is one compare-and-set in the directory, tried again if another write
 * came first. Any thread may use it. Its methods throw {@link MessageException} to refuse.
 */
public final class Matchmaker {

    private static final int MAX_LISTED = 100;

    private final Listings listings;
    private final Policy policy;
    private final PrivateKey key;
    private final LongSupplier millis;
    private final Placer placer;
    private final LeasedTable<Booking> bookings;
    private final QuickMatches quickMatches;
    private final LeasedTable<Rendezvous> parties;
    private final SecureRandom random = new SecureRandom();

    /**
     * What the lobby's own code asks of new rooms.
     *
     * @param terms takes the player who causes a room, and gives null to let clients choose
     * @param reported whether their results are wanted
     */
    public record Policy(BiFunction<String, LobbyProtocol.Create, @Nullable RoomTerms> terms, boolean reported) {
        public static final Policy NONE = new Policy((_, _) -> null, false);
    }

    /** The clock gives milliseconds since 1970. {@code exchange} carries the messages of {@link PresenceChecks}. */
    public Matchmaker(Directory directory, PrivateKey key, PostEndpoint exchange, LongSupplier millis, Policy policy) {
        listings = new Listings(directory);
        this.policy = policy;
        this.key = key;
        this.millis = millis;
        placer = new Placer(directory);
        bookings = LeasedTable.bookings(directory);
        quickMatches = new QuickMatches(directory, placer, new PresenceChecks(exchange, millis), millis);
        parties = new LeasedTable<>(directory, "parties", Rendezvous.class, QuickMatches.PARTY_PATIENCE);
    }

    public List<LobbyProtocol.Beacon> beacons() {
        Map<String, LobbyProtocol.Beacon> beacons = new TreeMap<>();
        placer.open()
                .forEach(station -> beacons.putIfAbsent(
                        station.region(), new LobbyProtocol.Beacon(station.region(), station.address())));
        return List.copyOf(beacons.values());
    }

    public List<LobbyProtocol.Offer> offers(String mode) {
        List<LobbyProtocol.Offer> offers = new ArrayList<>();
        for (String room : listings.rooms(mode, 4 * MAX_LISTED)) {
            Booking booking = offers.size() < MAX_LISTED ? bookings.get(room) : null;
            if (booking != null && !booking.players().isEmpty() && !booking.isFull()) {
                offers.add(new LobbyProtocol.Offer(
                        room,
                        booking.title(),
                        booking.region(),
                        booking.seats().size(),
                        booking.taken(),
                        !booking.lock().isEmpty()));
            } else if (offers.size() < MAX_LISTED) {
                listings.remove(mode, room);
            }
        }
        return offers;
    }

    public Placement create(String player, LobbyProtocol.Create wish) {
        Booking booking = book(player, wish, true)
                .with(
                        IntStream.rangeClosed(0, wish.morePlayers()).boxed().toList(),
                        Place.of(player, millis.getAsLong()));
        bookings.add(booking.room(), booking);
        placer.announce(booking);
        listings.add(booking);
        return renew(player, booking.room());
    }

    /** A player who has a seat there gets it back, with no password. */
    public Placement join(String player, String room, String password, int players) {
        change(room, booking -> {
            List<Integer> free = booking.seats(place -> place.isFree(millis.getAsLong()));
            if (booking.seatOf(player) >= 0) {
                return booking.withNewTicket(player, millis.getAsLong());
            } else if (!booking.listed() || free.size() < players) {
                throw new MessageException(
                        !booking.listed()
                                ? "The room is a quick match"
                                : free.isEmpty() ? "The room is full" : "The room has seats for only " + free.size());
            }
            requirePassword(booking, password);
            return booking.with(free.subList(0, players), Place.of(player, millis.getAsLong()));
        });
        return renew(player, room);
    }

    public Placement watch(String player, String room, String password) {
        change(room, booking -> {
            if (booking.seatOf(player) >= 0) {
                throw new MessageException("The player has a seat in this room");
            }
            requirePassword(booking, password);
            return booking.withSpectator(player, true);
        });
        return renew(player, room);
    }

    private void requirePassword(Booking booking, String password) {
        if (!MessageDigest.isEqual(
                booking.lock().getBytes(UTF_8), lock(booking.room(), password).getBytes(UTF_8))) {
            throw new MessageException(
                    booking.lock().isEmpty() ? "The room has no password" : "The room's password is another");
        }
    }

    /** A party's first member has seats kept for the rest. */
    public Placement quickMatch(String player, LobbyProtocol.QuickMatch wish) {
        String party = lock(wish.mode(), wish.party());
        if (!party.isEmpty()) {
            parties.add(party, new Rendezvous(wish.region()));
        }
        Rendezvous agreed = party.isEmpty() ? null : parties.get(party);
        String region = agreed != null ? agreed.region() : wish.region();
        QuickMatches.Request request = new QuickMatches.Request(player, wish, party, region, millis.getAsLong());
        LobbyProtocol.Create kind = new LobbyProtocol.Create(wish.mode(), wish.seats(), region, "", "", 0);
        return renew(player, attempt(() -> quickMatches.trySeat(request, () -> book(player, kind, false))));
    }

    /** A new ticket for the player's seat. If the room's relay has lost its lease, the room moves first. */
    public Placement renew(String player, String room) {
        return attempt(() -> {
            Booking booking = change(
                    room,
                    found -> placer.station((found.extras().spectators().contains(player)
                                                    ? found
                                                    : requireSeat(found, player))
                                            .relay())
                                    == null
                            ? found.movedTo(placer.choose(found.region(), true))
                            : found);
            Station station = placer.station(booking.relay());
            return Optional.ofNullable(station).map(relay -> placement(booking, player, relay));
        });
    }

    public void leave(String player, String room) {
        listings.add(change(
                room,
                booking -> booking.seatOf(player) < 0
                        ? booking.withSpectator(player, false)
                        : booking.with(booking.seatsOf(player), Place.FREE)));
    }

    public void requireSeat(String player, String room) {
        requireSeat(existing(bookings.read(room), room), player);
    }

    private Booking book(String player, LobbyProtocol.Create wish, boolean listed) {
        RoomTerms terms = policy.terms.apply(player, wish);
        String room = (terms == null ? "" : Ticket.FIXED) + HexFormat.of().toHexDigits(random.nextLong());
        return new Booking(
                room,
                wish.mode(),
                wish.title(),
                lock(room, wish.password()),
                listed,
                wish.region(),
                placer.choose(wish.region(), false).name(),
                0,
                0,
                Collections.nCopies(wish.seats(), Place.FREE),
                0,
                new Entries.Extras(
                        terms == null ? "" : Base64.getEncoder().encodeToString(terms.toBytes()),
                        policy.reported,
                        List.of()));
    }

    private Booking change(String room, UnaryOperator<Booking> change) {
        return attempt(() -> {
            LeasedTable.Read<Booking> read = bookings.read(room);
            Booking before = existing(read, room);
            Booking after = change.apply(before);
            boolean done = after.equals(before) || bookings.write(room, read, after);
            if (done && after.epoch() > before.epoch()) {
                placer.announce(after);
            }
            return done ? Optional.of(after) : Optional.empty();
        });
    }

    private Placement placement(Booking booking, String player, Station relay) {
        List<Integer> seats = booking.seatsOf(player);
        Ticket ticket = new Ticket(
                booking.room(),
                booking.epoch(),
                relay.name(),
                seats,
                booking.seats().size(),
                player,
                !seats.isEmpty() && booking.seats().get(seats.getFirst()).witness() ? booking.witnesses() : 0,
                booking.version(),
                millis.getAsLong() + Entries.TICKET_LIFE_MILLIS,
                random.nextLong());
        return new Placement(relay.address(), Base64.getEncoder().encodeToString(ticket.sign(key)));
    }

    /**
     * Hashes a password or a party's code with HMAC-SHA256. The key is the lobbies' private key, so whoever reads the
     * directory cannot try passwords against the hash.
     */
    private String lock(String salt, String secret) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key.getEncoded(), mac.getAlgorithm()));
            return secret.isEmpty()
                    ? ""
                    : HexFormat.of().formatHex(mac.doFinal((salt + "\n" + secret).getBytes(UTF_8)), 0, 16);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Booking requireSeat(Booking booking, String player) {
        if (booking.seatOf(player) < 0) {
            throw new MessageException("The player has no seat in the room " + booking.room());
        }
        return booking;
    }

    private static Booking existing(LeasedTable.Read<Booking> read, String room) {
        if (read.value() == null) {
            throw new MessageException(MessageException.Reason.UNREACHABLE, "There is no room " + room);
        }
        return read.value();
    }
}
