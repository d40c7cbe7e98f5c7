package dev.shoal.fleet;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Nanos;
import dev.shoal.directory.Directory;
import dev.shoal.directory.DirectoryException;
import dev.shoal.fleet.Entries.Booking;
import dev.shoal.fleet.Entries.Station;
import dev.shoal.relay.Membership;
import dev.shoal.relay.RelayEvent;
import dev.shoal.relay.RoomTerms;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one relay and its rooms in the directory, by heartbeats that renew their leases. It tells the relay whether its
 * lease holds, and which of its rooms have moved to another relay.
 */
public final class RelayRegistration implements Membership {
    private static final System.Logger LOG = System.getLogger(Directory.class.getName());
    private static final int BEATS_PER_LEASE = 4;
    private static final long TOUCH_NANOS = 30 * Nanos.SECOND;
    private static final int TOUCHES_PER_BEAT = 500;

    private final String name = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
    private final PublicKey key;
    private final LongSupplier nanos;
    private final LeasedTable<Station> stations;
    private final LeasedTable<Booking> bookings;
    private final Map<String, HostedRoom> rooms = new ConcurrentHashMap<>();
    private final Directory directory;
    private final Duration seatHold;
    private final TermsCache terms;
    private volatile long leasedUntil;
    private boolean lapsed = true;
    private boolean down;

    private static final class HostedRoom {
        final RoomJournal journal = new RoomJournal(System.currentTimeMillis());
        volatile boolean closed;

        /** Whether a match has been played in it. If not, a player may still be on the way. */
        volatile boolean played;

        /** Whether its players have changed since it was last copied. */
        volatile boolean changed;

        volatile int latestEpoch;
        int firstEpoch = -1;
        long touchedAt;

        @Nullable
        Booking copy;
    }

    /** The clock gives nanoseconds. */
    public RelayRegistration(
            Directory directory, PublicKey key, Duration lease, Duration seatHold, LongSupplier nanos) {
        this.directory = directory;
        this.seatHold = seatHold;
        this.key = key;
        this.nanos = nanos;
        stations = LeasedTable.stations(directory, lease);
        bookings = LeasedTable.bookings(directory);
        terms = new TermsCache(bookings, nanos);
        leasedUntil = nanos.getAsLong();
    }

    @Override
    public PublicKey ticketKey() {
        return key;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long nowMillis() {
        return System.currentTimeMillis();
    }

    @Override
    public boolean holdsLease() {
        return leasedUntil - nanos.getAsLong() > 0;
    }

    @Override
    public boolean hasMoved(String room, int epoch) {
        return hosted(room).filter(hosted -> hosted.latestEpoch > epoch).isPresent();
    }

    @Override
    public @Nullable RoomTerms terms(String room) {
        return terms.get(room);
    }

    public Duration beatInterval() {
        return stations.lease().dividedBy(BEATS_PER_LEASE);
    }

    /** On the relay's thread. */
    public void hear(RelayEvent event) {
        switch (event) {
            case RelayEvent.RoomOpened opened -> rooms.put(opened.room(), new HostedRoom());
            case RelayEvent.RoomClosed closed ->
                hosted(closed.room()).ifPresent(hosted -> {
                    hosted.played |= closed.ticks() > 0;
                    hosted.closed = true;
                });
            case RelayEvent.Joined joined -> note(joined.room(), event);
            case RelayEvent.Left left -> note(left.room(), event);
            case RelayEvent.MatchFinished finished -> note(finished.room(), event);
            case RelayEvent.Rematch rematch -> note(rematch.room(), event);
            default -> {}
        }
    }

    private void note(String room, RelayEvent event) {
        hosted(room).ifPresent(hosted -> {
            hosted.journal.hear(event, nowMillis());
            hosted.played |= event instanceof RelayEvent.Rematch;
            hosted.changed = true;
        });
    }

    private List<Integer> abandonedSeats(HostedRoom hosted) {
        return hosted.copy == null
                ? List.of()
                : hosted.journal.abandonedSeats(hosted.copy, nowMillis() - seatHold.toMillis());
    }

    public boolean hosts(String room) {
        return hosted(room).filter(hosted -> !hosted.closed).isPresent();
    }

    private Optional<HostedRoom> hosted(String room) {
        return Optional.ofNullable(rooms.get(room));
    }

    /** Renews the lease, and those of the rooms that are due. An outage is logged, and otherwise only lets the lease run out. */
    public synchronized void beat(Station station) {
        long began = nanos.getAsLong();
        try {
            LeasedTable.Read<Station> read = stations.read(name);
            lapsed |= read.value() == null;
            if (!stations.write(name, read, station)) {
                lapsed = true;
                return;
            }
            touchRooms(began);
            terms.tidy(this::hosts);
            lapsed = false;
            leasedUntil = began + stations.lease().toNanos() - beatInterval().toNanos();
            if (down) {
                LOG.log(System.Logger.Level.INFO, "The directory is back");
            }
            down = false;
        } catch (DirectoryException failure) {
            if (!down) {
                LOG.log(System.Logger.Level.WARNING, "Matches go on, and no new ones come. " + failure.getMessage());
            }
            down = true;
        }
    }

    /** Gives up the lease, so that the rooms that it has not finished move at once. */
    public synchronized void resign() {
        try {
            stations.write(name, stations.read(name), null);
        } catch (DirectoryException failure) {
            LOG.log(System.Logger.Level.WARNING, "The relay's lease is left to run out. " + failure.getMessage());
        }
    }

    /**
     * Renews the rooms' bookings that are due. After the relay's lease has lapsed it writes them all, so that the
     * compare-and-set of a lobby that is about to move one fails.
     */
    private void touchRooms(long now) {
        int touches = 0;
        for (Map.Entry<String, HostedRoom> room : rooms.entrySet()) {
            HostedRoom hosted = room.getValue();
            if (lapsed
                    || ((hosted.closed
                                    || hosted.changed
                                    || hosted.firstEpoch < 0
                                    || !abandonedSeats(hosted).isEmpty()
                                    || now - hosted.touchedAt > TOUCH_NANOS)
                            && touches++ < TOUCHES_PER_BEAT)) {
                hosted.changed = false;
                while (!touch(room.getKey(), hosted)) {
                    Thread.onSpinWait();
                }
                hosted.touchedAt = now;
            }
        }
    }

    /** A room that the directory has lost, or has only in an older epoch, is put back as it was last seen. */
    private boolean touch(String room, HostedRoom hosted) {
        LeasedTable.Read<Booking> read = bookings.read(room);
        Booking booking = read.value() == null
                        || (hosted.copy != null
                                && hosted.copy.epoch() > read.value().epoch())
                ? hosted.copy
                : read.value();
        hosted.copy = booking;
        hosted.latestEpoch = booking == null ? 0 : booking.epoch();
        hosted.firstEpoch = hosted.firstEpoch < 0 ? hosted.latestEpoch : hosted.firstEpoch;
        boolean closed = hosted.closed;
        boolean mine = booking != null && booking.relay().equals(name) && booking.epoch() == hosted.firstEpoch;
        if (booking != null && mine) {
            hosted.journal.report(booking, LeasedTable.outcomes(directory));
        }
        List<Integer> abandoned = abandonedSeats(hosted);
        boolean done = booking == null
                || !mine
                || (closed && !hosted.played)
                || bookings.write(room, read, closed ? null : booking.with(abandoned, Entries.Place.FREE));
        if (done && mine && !closed && !abandoned.isEmpty()) {
            hosted.copy = requireNonNull(booking).with(abandoned, Entries.Place.FREE);
            new Listings(directory).add(hosted.copy);
        }
        if (done && closed) {
            rooms.remove(room, hosted);
        }
        return done;
    }
}
