package dev.shoal.fleet;

import dev.shoal.link.MatchResult;
import dev.shoal.relay.RelayEvent;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a relay has seen of one room's players and results, for the directory. Any thread may use it. */
final class RoomJournal {
    private final long openedAtMillis;
    private final SortedMap<Integer, String> lastInSeat = new TreeMap<>();

    /** By player, when the link ended. One who is connected has {@link Long#MAX_VALUE}. */
    private final Map<String, Long> awaySinceMillis = new HashMap<>();

    private final Deque<Finished> unreported = new ArrayDeque<>();
    private int round;

    private record Finished(int round, SortedMap<Integer, String> players, MatchResult result) {}

    RoomJournal(long nowMillis) {
        openedAtMillis = nowMillis;
    }

    synchronized void hear(RelayEvent event, long nowMillis) {
        switch (event) {
            case RelayEvent.Joined joined
            when !joined.seats().isEmpty() -> {
                joined.seats().forEach(seat -> lastInSeat.put(seat, joined.player()));
                awaySinceMillis.keySet().retainAll(lastInSeat.values());
                awaySinceMillis.put(joined.player(), Long.MAX_VALUE);
            }
            case RelayEvent.Left left
            when !left.seats().isEmpty() -> awaySinceMillis.computeIfPresent(left.player(), (_, _) -> nowMillis);
            case RelayEvent.MatchFinished finished ->
                unreported.add(new Finished(round, new TreeMap<>(lastInSeat), finished.result()));
            case RelayEvent.Rematch rematch -> {
                round = rematch.round();
                awaySinceMillis.replaceAll((_, since) -> Math.min(since, nowMillis));
            }
            default -> {}
        }
    }

    /** The seats of a listed room whose players have neither been connected nor got a ticket since a time. Nobody could take a quick match's. */
    synchronized List<Integer> abandonedSeats(Entries.Booking booking, long sinceMillis) {
        return booking.seats(place -> booking.listed()
                && place.isTaken()
                && place.ticketedAtMillis() < sinceMillis
                && awaySinceMillis.getOrDefault(place.player(), openedAtMillis) < sinceMillis);
    }

    /** Leaves its results for a lobby. Those that an outage keeps back stay for the next call. */
    void report(Entries.Booking booking, LeasedTable<Entries.Outcome> outcomes) {
        for (Finished next = oldest(); next != null; next = dropOldest()) {
            SortedMap<Integer, String> players = next.players;
            if (booking.extras().reported()) {
                outcomes.add(
                        booking.room() + "/" + booking.epoch() + "/" + next.round,
                        new Entries.Outcome(
                                booking.room(),
                                booking.mode(),
                                next.round,
                                IntStream.range(0, booking.seats().size())
                                        .mapToObj(seat -> players.getOrDefault(seat, ""))
                                        .toList(),
                                next.result.tick(),
                                Base64.getEncoder().encodeToString(next.result.toBytes())));
            }
        }
    }

    private synchronized @Nullable Finished oldest() {
        return unreported.peek();
    }

    private synchronized @Nullable Finished dropOldest() {
        unreported.poll();
        return unreported.peek();
    }
}
