package dev.shoal.relay;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bounds;
import dev.shoal.match.MatchOptions;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a relay runs. Each {@code with} method returns a changed copy. */
public final class RelayOptions {
    /** 10,000 connections, 2,500 rooms, seats held for 15 minutes, a tail of 10 seconds, and no referee. */
    public static final RelayOptions DEFAULT = new RelayOptions();

    int connections = 10_000;
    int rooms = 2500;
    int holdSeconds = 900;
    int tailSeconds = 10;

    @Nullable
    MatchOptions referee;

    @Nullable
    ThinOptions thin;

    @Nullable
    Membership membership;

    long memoryLimitBytes = Runtime.getRuntime().maxMemory() / 6;

    @Nullable
    Consumer<Runnable> worker;

    @Nullable
    ReplaySink replays;

    List<Consumer<RelayEvent>> listeners = List.of();

    private RelayOptions() {}

    /** Each from 1 to a million. Past either, newcomers are refused. A lobby keeps to the first. */
    public RelayOptions withLimits(int maxConnections, int maxRooms) {
        return changed(copy -> {
            copy.connections = Bounds.inRange("maxConnections", maxConnections, 1, 1_000_000);
            copy.rooms = Bounds.inRange("maxRooms", maxRooms, 1, 1_000_000);
        });
    }

    /** How long a client that lost its link keeps its seats, once the match has begun. */
    public RelayOptions withHoldSeconds(int seconds) {
        return changed(copy -> copy.holdSeconds = Bounds.inRange("holdSeconds", seconds, 0, 86_400));
    }

    /** A client that joins at most so much game time behind gets only the inputs; one further behind, a snapshot. */
    public RelayOptions withTailSeconds(int seconds) {
        return changed(copy -> copy.tailSeconds = Bounds.inRange("tailSeconds", seconds, 0, 60));
    }

    /**
     * Runs the game in each room too. That world decides desyncs and gives the snapshots, and the relay takes no other
     * game, version or config than that of these options.
     */
    public RelayOptions withReferee(MatchOptions game) {
        return changed(copy -> copy.referee = requireNonNull(game));
    }

    /**
     * Runs the game in each room, and takes only thin clients of that game, version and config: any other would know the
     * whole state. It needs no referee. The worlds' ticks run on their room's thread.
     */
    public RelayOptions withThinClients(ThinOptions options) {
        return changed(copy -> copy.thin = requireNonNull(options));
    }

    /** Admits nobody without a ticket, and takes over rooms that move here. */
    public RelayOptions withMembership(Membership standing) {
        return changed(copy -> copy.membership = requireNonNull(standing));
    }

    /**
     * For all rooms' frames and snapshots. Past it, the room that holds the most loses its joiners, and then is ended. The default is a sixth of
     * the JVM's heap, since a snapshot is copied as it grows.
     */
    public RelayOptions withMemoryLimitBytes(long bytes) {
        return changed(copy -> copy.memoryLimitBytes = Bounds.inRange("memoryLimitBytes", bytes, 1, Long.MAX_VALUE));
    }

    /**
     * Checks large snapshots on an executor, and is the {@linkplain MatchOptions#withWorker worker} of each referee. By
     * default each {@link Relay#advance} does a slice of that work, of a few milliseconds.
     */
    public RelayOptions withWorker(Consumer<Runnable> executor) {
        return changed(copy -> copy.worker = requireNonNull(executor));
    }

    /** Records every match. Such a replay has no state, so playing it takes the match's config. */
    public RelayOptions withReplays(ReplaySink sink) {
        return changed(copy -> copy.replays = requireNonNull(sink));
    }

    /**
     * Adds a listener, which runs at the end of {@link Relay#advance} and must not block. A relay with no listener logs a
     * game's or a recording's failure to the {@link System.Logger} that is named after {@link Relay}.
     */
    public RelayOptions withListener(Consumer<RelayEvent> added) {
        return changed(copy -> copy.listeners = Stream.concat(listeners.stream(), Stream.of(requireNonNull(added)))
                .toList());
    }

    /** Whether it has a referee or serves thin clients. */
    public boolean runsGame() {
        return referee != null || thin != null;
    }

    /** As given to {@link #withLimits}. */
    public int maxRooms() {
        return rooms;
    }

    /** As given to {@link #withLimits}. */
    public int maxConnections() {
        return connections;
    }

    private RelayOptions changed(Consumer<RelayOptions> change) {
        RelayOptions copy = new RelayOptions();
        copy.connections = connections;
        copy.rooms = rooms;
        copy.holdSeconds = holdSeconds;
        copy.tailSeconds = tailSeconds;
        copy.referee = referee;
        copy.replays = replays;
        copy.thin = thin;
        copy.membership = membership;
        copy.memoryLimitBytes = memoryLimitBytes;
        copy.worker = worker;
        copy.listeners = listeners;
        change.accept(copy);
        return copy;
    }
}
