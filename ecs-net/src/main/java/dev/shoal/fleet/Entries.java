package dev.shoal.fleet;

import dev.shoal.schema.Message;
import dev.shoal.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The directory's values. They are messages, so servers of two builds can share them. An empty text stands for none. */
public final class Entries {
    static final long TICKET_LIFE_MILLIS = 60_000;

    private static final int MAX_SPECTATORS = 256;

    private Entries() {}

    /**
     * The rest of a booking.
     *
     * @param terms in Base64, if the lobby has fixed them
     * @param reported whether the lobby wants the room's results
     */
    @Struct
    public record Extras(String terms, boolean reported, List<String> spectators) {}

    /** A match's result, until a lobby takes it. {@code players} go by seat, and the result is in Base64. */
    @Message
    public record Outcome(String room, String mode, int round, List<String> players, long tick, String result) {}

    @Message
    public record Station(String name, String region, String address, int players, int freeRooms, boolean draining) {}

    /**
     * A room as the lobby has booked it.
     *
     * @param lock a keyed hash of its password
     * @param listed whether it is offered in lists; if not, it is a quick match
     * @param witnesses the players that it had when it last moved
     * @param extras what the first release's bookings lack
     * @param version grows with each write, so that a write that was based on an older one fails
     */
    @Message
    public record Booking(
            String room,
            String mode,
            String title,
            String lock,
            boolean listed,
            String region,
            String relay,
            int epoch,
            int witnesses,
            List<Place> seats,
            long version,
            Extras extras) {
        Booking with(List<Place> changed) {
            return new Booking(
                    room, mode, title, lock, listed, region, relay, epoch, witnesses, changed, version + 1, extras);
        }

        Booking with(List<Integer> some, Place place) {
            return with(IntStream.range(0, seats.size())
                    .mapToObj(seat -> some.contains(seat) ? place : seats.get(seat))
                    .toList());
        }

        /** Past the limit, the spectator who came first can get no further ticket. */
        Booking withSpectator(String player, boolean watches) {
            List<String> others = extras.spectators.stream()
                    .filter(each -> !each.equals(player))
                    .toList();
            List<String> all = watches
                    ? Stream.concat(
                                    others.stream().skip(Math.max(0, others.size() + 1 - MAX_SPECTATORS)),
                                    Stream.of(player))
                            .toList()
                    : others;
            return all.equals(extras.spectators)
                    ? this
                    : new Booking(
                            room,
                            mode,
                            title,
                            lock,
                            listed,
                            region,
                            relay,
                            epoch,
                            witnesses,
                            seats,
                            version + 1,
                            new Extras(extras.terms, extras.reported, all));
        }

        List<Integer> seatsOf(String player) {
            return seats(place -> place.player.equals(player));
        }

        int taken() {
            return seats(Place::isTaken).size();
        }

        Booking with(int seat, Place place) {
            List<Place> changed = new ArrayList<>(seats);
            changed.set(seat, place);
            return with(changed);
        }

        /** The player's seat is kept for as long as a ticket from now lives. */
        Booking withNewTicket(String player, long nowMillis) {
            Place place = seats.get(seatOf(player));
            return with(seatsOf(player), new Place(player, place.witness, place.party, nowMillis + TICKET_LIFE_MILLIS));
        }

        boolean isFull() {
            return seats.stream().allMatch(Place::isTaken);
        }

        Booking movedTo(Station next) {
            return new Booking(
                    room,
                    mode,
                    title,
                    lock,
                    listed,
                    next.region,
                    next.name,
                    epoch + 1,
                    players().size(),
                    seats.stream()
                            .map(place -> new Place(
                                    place.player, !place.player.isEmpty(), place.party, place.keptUntilMillis))
                            .toList(),
                    version + 1,
                    extras);
        }

        /** Negative if the player has none. */
        public int seatOf(String player) {
            return seats.stream().map(Place::player).toList().indexOf(player);
        }

        public List<String> players() {
            return seats.stream()
                    .map(Place::player)
                    .filter(player -> !player.isEmpty())
                    .distinct()
                    .toList();
        }

        List<Integer> seats(Predicate<Place> wanted) {
            return IntStream.range(0, seats.size())
                    .filter(seat -> wanted.test(seats.get(seat)))
                    .boxed()
                    .toList();
        }
    }

    /**
     * One seat. While it has no player, it may be kept for a party.
     *
     * @param witness whether its player was in the room when that last moved
     * @param keptUntilMillis for a party, when the seat becomes free. For a player, when the ticket with which it took the seat
     *     expires, or zero if its lobby did not say.
     */
    @Struct
    public record Place(String player, boolean witness, String party, long keptUntilMillis) {
        static final Place FREE = new Place("", false, "", 0);

        static Place of(String player, long nowMillis) {
            return new Place(player, false, "", nowMillis + TICKET_LIFE_MILLIS);
        }

        boolean isTaken() {
            return !player.isEmpty();
        }

        long ticketedAtMillis() {
            return keptUntilMillis - TICKET_LIFE_MILLIS;
        }

        boolean hasExpiredTicket(long nowMillis) {
            return keptUntilMillis > 0 && keptUntilMillis <= nowMillis;
        }

        boolean isKeptFor(String code, long nowMillis) {
            return !isTaken() && party.equals(code) && keptUntilMillis > nowMillis;
        }

        boolean isFree(long nowMillis) {
            return player.isEmpty() && keptUntilMillis <= nowMillis;
        }
    }

    /** The quick matches of one mode, size and region that may still have a seat, the oldest first. */
    @Message
    public record Waitlist(List<String> rooms) {}

    /** A room that its relay may not have counted yet. */
    @Message
    public record Arrival(String relay, int seats) {}

    /** The region of a party's first member. */
    @Message
    public record Rendezvous(String region) {}
}
