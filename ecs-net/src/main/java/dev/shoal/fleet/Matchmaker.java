package dev.shoal.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.shoal.directory.Directory;
import dev.shoal.fleet.Entries.Booking;
import dev.shoal.fleet.Entries.Place;
import dev.shoal.fleet.Entries.Rendezvous;
import dev.shoal.fleet.Entries.Station;
import dev.shoal.fleet.Entries.Waitlist;
import dev.shoal.message.MessageException;
import dev.shoal.post.LobbyTalk;
import dev.shoal.post.LobbyTalk.Placement;
import dev.shoal.wire.Ticket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Gives out seats. It keeps nothing: each change is one conditional write to the directory, tried again if another came
 * first. Any thread may use it. Its methods throw {@link MessageException} to refuse.
 */
public final class Matchmaker {
    private static final Duration TICKET_LIFE = Duration.ofMinutes(1);
    private static final Duration PARTY_PATIENCE = Duration.ofMinutes(1);
    private static final Duration LISTING_LEASE = Duration.ofHours(6);
    private static final int MAX_LISTED = 100;
    private static final int MAX_WAITING_ROOMS = 32;
    private static final int MAX_ATTEMPTS = 200;

    private final Directory directory;
    private final PrivateKey key;
    private final LongSupplier millis;
    private final Placer placer;
    private final Ledger<Booking> bookings;
    private final Ledger<Waitlist> waitlists;
    private final Ledger<Rendezvous> parties;
    private final SecureRandom random = new SecureRandom();

    /** The clock gives milliseconds since 1970. */
    public Matchmaker(Directory directory, PrivateKey key, LongSupplier millis) {
        this.directory = directory;
        this.key = key;
        this.millis = millis;
        placer = new Placer(directory);
        bookings = Ledger.bookings(directory);
        waitlists = new Ledger<>(directory, "waitlists", Waitlist.class, Duration.ofHours(1));
        parties = new Ledger<>(directory, "parties", Rendezvous.class, PARTY_PATIENCE);
    }

    public List<LobbyTalk.Beacon> beacons() {
        Map<String, LobbyTalk.Beacon> beacons = new TreeMap<>();
        placer.open()
                .forEach(station -> beacons.putIfAbsent(
                        station.region(), new LobbyTalk.Beacon(station.region(), station.address())));
        return List.copyOf(beacons.values());
    }

    public List<LobbyTalk.Offer> offers(String mode) {
        List<LobbyTalk.Offer> offers = new ArrayList<>();
        for (String room :
                new TreeSet<>(directory.list(listing(mode), 4 * MAX_LISTED).keySet())) {
            Booking booking = offers.size() < MAX_LISTED ? bookings.get(room) : null;
            if (booking != null
                    && !booking.players().isEmpty()
                    && booking.players().size() < booking.seats().size()) {
                offers.add(new LobbyTalk.Offer(
                        room,
                        booking.title(),
                        booking.region(),
                        booking.seats().size(),
                        booking.players().size(),
                        !booking.lock().isEmpty()));
            } else if (offers.size() < MAX_LISTED) {
                directory.replace(listing(mode), room, room, null, Duration.ZERO);
            }
        }
        return offers;
    }

    public Placement create(String player, LobbyTalk.Create wish) {
        String room = newRoom();
        Booking booking = book(room, wish, true, Collections.nCopies(wish.seats(), Place.FREE))
                .with(0, Place.of(player));
        bookings.add(room, booking);
        placer.announce(booking);
        list(booking);
        return renew(player, room);
    }

    /** A player who has a seat there gets it back, with no password. */
    public Placement join(String player, String room, String password) {
        change(room, booking -> {
            List<Integer> free = booking.seats(place -> place.isFree(millis.getAsLong()));
            if (booking.seatOf(player) >= 0) {
                return booking;
            } else if (!booking.listed() || free.isEmpty()) {
                throw new MessageException(booking.listed() ? "The room is full" : "The room is a quick match");
            } else if (!MessageDigest.isEqual(
                    booking.lock().getBytes(UTF_8), lock(room, password).getBytes(UTF_8))) {
                throw new MessageException(
                        booking.lock().isEmpty() ? "The room has no password" : "The room's password is another");
            }
            return booking.with(free.getFirst(), Place.of(player));
        });
        return renew(player, room);
    }

    /** A party's first member has seats kept for the rest. */
    public Placement quickMatch(String player, LobbyTalk.QuickMatch wish) {
        String party = lock(wish.mode(), wish.party());
        if (!party.isEmpty()) {
            parties.add(party, new Rendezvous(wish.region()));
        }
        Rendezvous agreed = party.isEmpty() ? null : parties.get(party);
        String region = agreed != null ? agreed.region() : wish.region();
        return renew(player, attempt(() -> seatQuickly(player, wish, party, region)));
    }

    /** A new ticket for the player's seat. If the room's relay has lost its lease, the room moves first. */
    public Placement renew(String player, String room) {
        return attempt(() -> {
            Booking booking = change(
                    room,
                    found -> placer.station(requireSeat(found, player).relay()) == null
                            ? found.movedTo(placer.choose(found.region(), true))
                            : found);
            Station station = placer.station(booking.relay());
            return Optional.ofNullable(station).map(relay -> placement(booking, booking.seatOf(player), relay));
        });
    }

    public void leave(String player, String room) {
        list(change(
                room,
                booking -> booking.seatOf(player) < 0 ? booking : booking.with(booking.seatOf(player), Place.FREE)));
    }

    public void requireSeat(String player, String room) {
        requireSeat(existing(bookings.read(room), room), player);
    }

    private Optional<String> seatQuickly(String player, LobbyTalk.QuickMatch wish, String party, String region) {
        long now = millis.getAsLong();
        String name = wish.seats() + "/" + region.length() + "/" + region + wish.mode();
        Ledger.Read<Waitlist> waitlist = waitlists.read(name);
        Map<Booking, Ledger.Read<Booking>> waiting = new LinkedHashMap<>();
        for (String room :
                waitlist.value() == null ? List.<String>of() : waitlist.value().rooms()) {
            Ledger.Read<Booking> read = bookings.read(room);
            Booking booking = read.value();
            if (booking != null
                    && !booking.players().isEmpty()
                    && booking.players().size() < booking.seats().size()) {
                waiting.put(booking, read);
            }
        }
        Predicate<Place> kept = place -> !party.isEmpty()
                && place.player().isEmpty()
                && place.party().equals(party)
                && place.keptUntilMillis() > now;
        Optional<Booking> found = first(waiting.keySet(), booking -> booking.seatOf(player) >= 0)
                .or(() ->
                        first(waiting.keySet(), booking -> !booking.seats(kept).isEmpty()))
                .or(() -> first(
                        waiting.keySet(),
                        booking -> booking.seats(place -> place.isFree(now)).size() >= wish.partySize()));
        Booking booking = found.orElseGet(() -> book(
                newRoom(),
                new LobbyTalk.Create(wish.mode(), wish.seats(), region, "", ""),
                false,
                Collections.nCopies(wish.seats(), Place.FREE)));
        Booking seated = booking;
        if (booking.seatOf(player) < 0) {
            List<Integer> seats = booking.seats(kept).isEmpty()
                    ? booking.seats(place -> place.isFree(now)).subList(0, wish.partySize())
                    : booking.seats(kept).subList(0, 1);
            for (int seat : seats) {
                seated = seated.with(
                        seat,
                        seat == seats.getFirst()
                                ? Place.of(player)
                                : new Place("", false, party, now + PARTY_PATIENCE.toMillis()));
            }
        }
        if (found.isEmpty()) {
            return open(seated, name, waitlist, waiting.keySet()) ? Optional.of(booking.room()) : Optional.empty();
        } else if (!bookings.write(booking.room(), requireNonNull(waiting.get(booking)), seated)) {
            return Optional.empty();
        }
        // A room that has been full has begun, so it must not be offered again when somebody leaves.
        if (seated.players().size() == seated.seats().size()) {
            attempt(() -> withdraw(name, booking.room()));
        }
        return Optional.of(booking.room());
    }

    private boolean open(Booking booking, String name, Ledger.Read<Waitlist> waitlist, Set<Booking> waiting) {
        bookings.add(booking.room(), booking);
        boolean first = waitlists.write(
                name,
                waitlist,
                new Waitlist(Stream.concat(
                                waiting.stream().skip(Math.max(0, waiting.size() + 1 - MAX_WAITING_ROOMS)),
                                Stream.of(booking))
                        .map(Booking::room)
                        .toList()));
        if (first) {
            placer.announce(booking);
        } else {
            bookings.write(booking.room(), bookings.read(booking.room()), null);
        }
        return first;
    }

    private Optional<String> withdraw(String name, String room) {
        Ledger.Read<Waitlist> read = waitlists.read(name);
        return Optional.of(room)
                .filter(_ -> read.value() == null
                        || waitlists.write(
                                name,
                                read,
                                new Waitlist(read.value().rooms().stream()
                                        .filter(other -> !other.equals(room))
                                        .toList())));
    }

    private Booking book(String room, LobbyTalk.Create wish, boolean listed, List<Place> seats) {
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
                seats,
                0);
    }

    private Booking change(String room, UnaryOperator<Booking> change) {
        return attempt(() -> {
            Ledger.Read<Booking> read = bookings.read(room);
            Booking before = existing(read, room);
            Booking after = change.apply(before);
            boolean done = after.equals(before) || bookings.write(room, read, after);
            if (done && after.epoch() > before.epoch()) {
                placer.announce(after);
            }
            return done ? Optional.of(after) : Optional.empty();
        });
    }

    private void list(Booking booking) {
        if (booking.listed()) {
            directory.replace(listing(booking.mode()), booking.room(), null, booking.room(), LISTING_LEASE);
        }
    }

    private Placement placement(Booking booking, int seat, Station relay) {
        Place place = booking.seats().get(seat);
        Ticket ticket = new Ticket(
                booking.room(),
                booking.epoch(),
                relay.name(),
                seat,
                booking.seats().size(),
                place.player(),
                place.witness() ? booking.witnesses() : 0,
                booking.version(),
                millis.getAsLong() + TICKET_LIFE.toMillis(),
                random.nextLong());
        return new Placement(relay.address(), Base64.getEncoder().encodeToString(ticket.sign(key)));
    }

    private String newRoom() {
        return HexFormat.of().toHexDigits(random.nextLong());
    }

    /** Keyed with the lobbies' secret, so that whoever reads the directory cannot try passwords against it. */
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

    private static Booking existing(Ledger.Read<Booking> read, String room) {
        if (read.value() == null) {
            throw new MessageException(MessageException.Reason.UNREACHABLE, "There is no room " + room);
        }
        return read.value();
    }

    private static Optional<Booking> first(Set<Booking> all, Predicate<Booking> wanted) {
        return all.stream().filter(wanted).findFirst();
    }

    private static <T> T attempt(Supplier<Optional<T>> once) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Optional<T> result = once.get();
            if (result.isPresent()) {
                return result.get();
            }
        }
        throw new MessageException(MessageException.Reason.BUSY, "Too many others want the same room. Ask again.");
    }

    private static String listing(String mode) {
        return "listed/" + mode;
    }
}
