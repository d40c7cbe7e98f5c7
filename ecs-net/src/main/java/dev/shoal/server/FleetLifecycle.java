package dev.shoal.server;

import dev.shoal.client.Transport;
import dev.shoal.directory.Directory;
import dev.shoal.directory.DirectoryException;
import dev.shoal.fleet.AttendanceTracker;
import dev.shoal.fleet.Backfill;
import dev.shoal.fleet.Entries;
import dev.shoal.fleet.RelayRegistration;
import dev.shoal.fleet.RoomMailboxes;
import dev.shoal.message.Address;
import dev.shoal.message.Request;
import dev.shoal.relay.RelayEvent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops what a relay runs as part of a fleet: the thread that renews its lease, the thread that puts its
 * waiting rooms back on their waitlists, and its rooms' mailboxes.
 */
final class FleetLifecycle {
    private static final Duration BACKFILL_INTERVAL = Duration.ofSeconds(1);

    final RelayRegistration registration;
    final AttendanceTracker attendance = new AttendanceTracker(System::nanoTime);

    private final FleetOptions options;
    private final RoomMailboxes mailboxes;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private @Nullable Supplier<Entries.Station> station;
    private Directory.@Nullable Subscription mail;
    private Supplier<Duration> lag = () -> Duration.ZERO;

    FleetLifecycle(FleetOptions options) {
        this.options = options;
        registration = new RelayRegistration(
                options.directory, options.ticketKey, options.lease, options.seatHold, System::nanoTime);
        mailboxes = new RoomMailboxes(
                options.directory,
                attendance,
                options.protocol,
                endpoint -> options.handlers.apply(new PostOfRoom(endpoint)));
    }

    /** The relay is in the directory when this returns, unless that is down. */
    synchronized void start(Supplier<String> ownAddress, RelayStats stats, int maxRooms) {
        lag = stats::lag;

        station = () -> new Entries.Station(
                registration.name(),
                options.region,
                options.address.isEmpty() ? ownAddress.get() : options.address,
                Stream.of(Transport.values()).mapToInt(stats::connections).sum(),
                maxRooms - stats.rooms(),
                stats.isDraining());
        beat();
        Thread.ofPlatform()
                .daemon()
                .name("shoal-lease")
                .start(() -> repeat(this::beat, registration.beatInterval(), "The relay's lease could not be renewed"));
        Backfill backfill = new Backfill(options.directory, attendance, System::currentTimeMillis);
        Thread.ofVirtual()
                .name("shoal-backfill")
                .start(() -> repeat(backfill::run, BACKFILL_INTERVAL, "The waiting rooms could not be listed"));
    }

    /** On any of the relay's threads. */
    void hear(RelayEvent event) {
        registration.hear(event);
        attendance.hear(event);
    }

    synchronized void beat() {
        if (station != null && stopped.getCount() > 0) {
            try {
                mail = mail == null ? mailboxes.listen(registration.name()) : mail;
            } catch (DirectoryException _) {
                // RelayRegistration logs the outage, and the next beat tries again.
            }
            // A relay whose loop hangs must lose its rooms.
            if (lag.get().compareTo(options.lease) < 0) {
                registration.beat(station.get());
            }
            mailboxes.tidy(registration::hosts);
        }
    }

    /** Rooms that close from now on stay in the directory, so that they can move. */
    synchronized void stop() {
        beat();
        stopped.countDown();
        Optional.ofNullable(mail).ifPresent(Directory.Subscription::close);
    }

    private void repeat(Runnable work, Duration interval, String ifItFails) {
        try {
            while (!stopped.await(interval.toNanos(), TimeUnit.NANOSECONDS)) {
                try {
                    work.run();
                } catch (RuntimeException failure) {
                    Log.failure(ifItFails, failure);
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private record PostOfRoom(RoomMailboxes.RoomEndpoint endpoint) implements RoomPost {
        @Override
        public String room() {
            return endpoint.room;
        }

        @Override
        public List<String> players() {
            return endpoint.players();
        }

        @Override
        public void tell(Address to, Object notice) {
            endpoint.exchange.tell(to, notice);
        }

        @Override
        public <R> CompletableFuture<R> ask(Address to, Request<R> request, Duration timeout) {
            return endpoint.exchange.ask(to, request, timeout);
        }
    }
}
