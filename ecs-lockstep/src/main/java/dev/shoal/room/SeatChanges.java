package dev.shoal.room;

import dev.shoal.wire.Payload;
import dev.shoal.wire.SeatChange;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The changes of seats that wait for a frame: the setups of those who join a running match, and thin clients' lags. */
public final class SeatChanges {
    private final List<Payload> roomSetup;

    /** By seat, so that only the latest of each kind waits. */
    private final SortedMap<Integer, SeatChange> setups = new TreeMap<>();

    private final SortedMap<Integer, SeatChange> lags = new TreeMap<>();

    /** The seats whose setup is not the room's. */
    private final BitSet personal = new BitSet();

    private final BitSet lagging = new BitSet();

    public SeatChanges(List<Payload> roomSetup) {
        this.roomSetup = roomSetup;
    }

    /** The match begins with these players' setups. */
    public void begin(List<Payload> own) {
        own.forEach(payload -> personal.set(payload.seat()));
    }

    /** A seat has a new player. One who brings no setup gets the room's, and not that of the player before. */
    public void taken(int seat, List<Payload> own) {
        boolean brings = own.stream().anyMatch(payload -> payload.seat() == seat);
        if (brings || personal.get(seat)) {
            personal.set(seat, brings);
            setups.put(
                    seat,
                    new SeatChange.Setup(
                            seat,
                            Stream.concat(roomSetup.stream(), own.stream())
                                    .filter(payload -> payload.seat() == seat)
                                    .map(Payload::bytes)
                                    .toList()));
        }
        if (lagging.get(seat)) {
            lag(seat, 0);
        }
    }

    public void lag(int seat, int ticks) {
        lagging.set(seat, ticks > 0);
        lags.put(seat, new SeatChange.ViewLag(seat, ticks));
    }

    /** As many as fit a frame. */
    List<SeatChange> take() {
        if (setups.isEmpty() && lags.isEmpty()) {
            return List.of();
        }
        List<SeatChange> taken = new ArrayList<>();
        int bytes = 0;
        for (SortedMap<Integer, SeatChange> waiting : List.of(setups, lags)) {
            for (Iterator<SeatChange> rest = waiting.values().iterator();
                    rest.hasNext() && taken.size() < SeatChange.PER_TICK; ) {
                SeatChange change = rest.next();
                bytes += change.toPayload().weight();
                if (bytes <= SeatChange.BYTES_PER_TICK) {
                    taken.add(change);
                    rest.remove();
                }
            }
        }
        return taken;
    }

    /** Whether a seat's player must still wait for its setup. */
    boolean awaits(int seat) {
        return !setups.isEmpty() && setups.containsKey(seat);
    }
}
