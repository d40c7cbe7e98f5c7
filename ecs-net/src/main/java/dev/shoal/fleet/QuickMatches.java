package dev.shoal.fleet;

import static java.util.Objects.requireNonNull;

import dev.shoal.directory.Directory;
import dev.shoal.fleet.Entries.Booking;
import dev.shoal.fleet.Entries.Place;
import dev.shoal.post.LobbyProtocol;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Seats players in the oldest waiting room of their kind. Before it gives out a room's last free seat it runs
 * {@link PresenceChecks}, and a player who is absent loses the seat to the newcomer. No seat is taken from a player in
 * any other way, or once the match has begun.
 */
final class QuickMatches {
    static final Duration PARTY_PATIENCE = Duration.ofMinutes(1);

    /** A request that is this old begins no more presence checks, since its client waits for only ten seconds. */
    private static final long ROLL_CALL_DEADLINE_MILLIS = 5000;

    private final LeasedTable<Booking> bookings;
    private final Waitlists waitlists;
    private final Placer placer;
    private final PresenceChecks presenceChecks;
    private final LongSupplier millis;

    /** {@code party} is the hash of the party's code, or empty. */
    record Request(String player, LobbyProtocol.QuickMatch wish, String party, String region, long askedAtMillis) {
        int players() {
            return wish.morePlayers() + 1;
        }

        /** The seats that must be free at once. */
        int size() {
            return Math.max(players(), wish.partySize());
        }
    }

    QuickMatches(Directory directory, Placer placer, PresenceChecks presenceChecks, LongSupplier millis) {
        bookings = LeasedTable.bookings(directory);
        waitlists = new Waitlists(directory);
        this.placer = placer;
        this.presenceChecks = presenceChecks;
        this.millis = millis;
    }

    /** Returns the player's room, or nothing if another write came first. */
    Optional<String> trySeat(Request request, Supplier<Booking> emptyRoom) {
        Waitlists.Listing listing = waitlists.read(request.wish.mode(), request.wish.seats(), request.region);
        Map<String, LeasedTable.Read<Booking>> reads = new LinkedHashMap<>();
        listing.rooms().forEach(room -> reads.put(room, bookings.read(room)));
        List<Booking> waiting = reads.values().stream()
                .flatMap(read -> Stream.ofNullable(read.value()))
                .filter(booking -> !booking.players().isEmpty())
                .toList();
        Booking seated = ownSeat(request, waiting)
                .or(() -> partySeat(request, waiting))
                .or(() -> anySeat(request, waiting))
                .orElse(null);
        if (seated == null) {
            Booking empty = emptyRoom.get();
            return open(seat(request, empty, freeSeats(empty)), listing, waiting);
        } else if (!bookings.write(seated.room(), requireNonNull(reads.get(seated.room())), seated)) {
            return Optional.empty();
        }
        // A full room is about to begin. If it does not, its relay lists it again: see Backfill.
        if (seated.isFull()) {
            withdraw(seated);
        }
        return Optional.of(seated.room());
    }

    private Optional<Booking> ownSeat(Request request, List<Booking> waiting) {
        return waiting.stream()
                .filter(booking -> booking.seatOf(request.player) >= 0)
                .filter(booking ->
                        !booking.isFull() || checkPresence(request, booking) instanceof PresenceChecks.Outcome.Waiting)
                .findFirst()
                .map(booking -> booking.withNewTicket(request.player, millis.getAsLong()));
    }

    private Optional<Booking> partySeat(Request request, List<Booking> waiting) {
        long now = millis.getAsLong();
        for (Booking booking : waiting) {
            List<Integer> kept = booking.seats(place -> place.isKeptFor(request.party, now));
            if (kept.size() >= request.players()) {
                return Optional.of(booking.with(kept.subList(0, request.players()), Place.of(request.player, now)));
            }
        }
        return Optional.empty();
    }

    private Optional<Booking> anySeat(Request request, List<Booking> waiting) {
        for (Booking booking : waiting) {
            List<Integer> seats = booking.seatOf(request.player) < 0 ? seatsOnOffer(request, booking) : List.of();
            if (seats.size() >= request.size()) {
                return Optional.of(seat(request, booking, seats));
            }
        }
        return Optional.empty();
    }

    /** The seats of the absent come first. The relay may still count them, and would begin the match once the free ones are taken. */
    private List<Integer> seatsOnOffer(Request request, Booking booking) {
        List<Integer> free = freeSeats(booking);
        if (free.size() != request.size() && !booking.isFull()) {
            return free;
        }
        return switch (checkPresence(request, booking)) {
            case PresenceChecks.Outcome.Waiting(List<Integer> absent) ->
                Stream.concat(absent.stream(), free.stream()).toList();
            case PresenceChecks.Outcome.NotWaiting _ -> free;
            case PresenceChecks.Outcome.Crowded _ -> List.of();
        };
    }

    private PresenceChecks.Outcome checkPresence(Request request, Booking booking) {
        // Players who got their tickets after this request came were there a moment ago.
        boolean needless = booking.seats(place -> place.isTaken() && place.ticketedAtMillis() <= request.askedAtMillis)
                .isEmpty();
        if (needless || millis.getAsLong() - request.askedAtMillis > ROLL_CALL_DEADLINE_MILLIS) {
            return new PresenceChecks.Outcome.NotWaiting();
        }
        PresenceChecks.Outcome outcome = presenceChecks.call(booking);
        if (booking.isFull() && outcome instanceof PresenceChecks.Outcome.NotWaiting) {
            withdraw(booking);
        }
        return outcome;
    }

    /** The client's players take the first of the seats, and as many more as its party needs are kept. */
    private Booking seat(Request request, Booking booking, List<Integer> seats) {
        long now = millis.getAsLong();
        Booking seated = booking.with(seats.subList(0, request.players()), Place.of(request.player, now));
        for (int seat : seats.subList(request.players(), request.size())) {
            seated = seated.with(seat, new Place("", false, request.party, now + PARTY_PATIENCE.toMillis()));
        }
        return seated;
    }

    private List<Integer> freeSeats(Booking booking) {
        long now = millis.getAsLong();
        return booking.seats(place -> place.isFree(now));
    }

    private Optional<String> open(Booking booking, Waitlists.Listing listing, List<Booking> waiting) {
        bookings.add(booking.room(), booking);
        if (booking.isFull()
                || listing.replace(Stream.concat(waiting.stream(), Stream.of(booking))
                        .map(Booking::room)
                        .toList())) {
            placer.announce(booking);
            return Optional.of(booking.room());
        }
        bookings.write(booking.room(), bookings.read(booking.room()), null);
        return Optional.empty();
    }

    private void withdraw(Booking booking) {
        LeasedTable.attempt(
                () -> Optional.of(booking).filter(_ -> waitlists.read(booking).remove(booking.room())));
    }
}
