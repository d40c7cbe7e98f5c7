package dev.shoal.stage.online;

import static java.util.Objects.requireNonNull;

import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.Cause;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Status;
import dev.shoal.server.RelayServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's time online: its relay if it hosts, its client, and its match. */
public final class Online implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(4);

    private final OnlineFlags flags;
    private final RoomOptions room;
    private final @Nullable RelayServer server;
    private final RelayClient client;
    private final @Nullable SeatFile seat;
    private @Nullable Match match;

    private final CountDownLatch closed = new CountDownLatch(1);

    /** A host prints its address. Ctrl-C then interrupts this thread, so that it can leave the match. */
    public Online(OnlineFlags flags, MatchOptions game, long seed, long lastTick, PrintWriter out) throws IOException {
        this.flags = flags;
        RoomOptions named = RoomOptions.named(flags.room).withPassword(flags.password);
        // A thin client gets only some ticks, and the room's last is one of them.
        room = flags.thin
                ? named.withLastTick(lastTick)
                        .withPlayersToStart(flags.isSolo() ? 1 : game.world().seats())
                : named.withSeed(seed);
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "%5$s%6$s%n");
        server = flags.hosts() ? RelayServer.start(flags.server(game, seed)) : null;
        String address = server == null ? requireNonNull(flags.join) : server.address();
        if (flags.host) {
            out.println("join=" + address);
        }
        // A host's public address may lead nowhere from inside its own network.
        client = RelayClient.to(server == null ? address : server.localAddress(), flags.client());
        seat = flags.hosts() || flags.spectate
                ? null
                : new SeatFile(SeatFile.defaultFolder(), address.strip() + " " + flags.room);
        Thread player = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> awaitLeave(player)));
    }

    /** Returns once the relay has answered. {@code prepare} gets the match before its first advance. */
    public Match enter(MatchOptions game, Consumer<Match> prepare) {
        MatchOptions named = game.withPlayerName(flags.name);
        Token earlier = seat == null ? null : seat.takeOrphan();
        Match entered = connect(earlier == null ? named : named.withToken(earlier), prepare);
        if (earlier != null
                && entered.ending()
                        .filter(end -> end.cause() == Cause.UNKNOWN_TOKEN)
                        .isPresent()) {
            entered.close();
            entered = connect(named, prepare);
        }
        if (seat != null && entered.ending().isEmpty()) {
            seat.keep(entered.token());
        }
        return entered;
    }

    public Match rematch() {
        match = requireNonNull(match).rematch();
        return match;
    }

    /** The transport in use, for people. */
    public String link() {
        return client.transport()
                .map(transport -> transport == Transport.QUIC ? "quic" : "ws")
                .orElse("none");
    }

    /** Leaves the match. A host then keeps its relay up for the others, up to a limit. */
    public void leave(Duration limit) {
        leaveMatch();
        long start = System.nanoTime();
        while (server != null
                && !Thread.interrupted()
                && System.nanoTime() - start < limit.toNanos()
                && Stream.of(Transport.values())
                        .anyMatch(transport -> server.stats().connections(transport) > 0)) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    @Override
    public void close() {
        try (server) {
            leaveMatch();
        } finally {
            closed.countDown();
        }
    }

    /** Why a match has ended, and which flag may help. */
    public static IOException failure(Notice.Ended end) {
        return new IOException(end.detail()
                + switch (end.cause()) {
                    case CONFIG -> ". Give the flags that its first player gave, or pick another --room.";
                    case MODE -> ". The host and all who join give --thin, or none does.";
                    case ROOM_FULL, PASSWORD, GAME -> ". Another --room makes a new one.";
                    default -> "";
                });
    }

    private void awaitLeave(Thread player) {
        try {
            if (closed.getCount() > 0) {
                player.interrupt();
                if (!closed.await(3, TimeUnit.SECONDS)) {
                    System.getLogger(Online.class.getName())
                            .log(System.Logger.Level.WARNING, "The seat could not be given up in time");
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private Match connect(MatchOptions options, Consumer<Match> prepare) {
        Match opened = flags.thin
                ? Match.thin(options.withPlayers(flags.spectate ? 0 : 1), client, room)
                : flags.spectate ? Match.spectate(options, client, room) : Match.rollback(options, client, room);
        match = opened;
        prepare.accept(opened);
        while (opened.advance(System.nanoTime()).status() == Status.CONNECTING) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        return opened;
    }

    private void leaveMatch() {
        try (client) {
            if (seat != null) {
                seat.release(match != null
                        && !match.seats().isEmpty()
                        && match.ending().isEmpty());
            }
            if (match != null) {
                match.close();
            }
        }
    }
}
