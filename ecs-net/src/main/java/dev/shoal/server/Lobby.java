package dev.shoal.server;

import dev.shoal.bounds.TokenBucket;
import dev.shoal.directory.DirectoryException;
import dev.shoal.fleet.Entries;
import dev.shoal.fleet.Matchmaker;
import dev.shoal.fleet.MessageRouter;
import dev.shoal.fleet.Outcomes;
import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.message.Address;
import dev.shoal.post.LobbyProtocol;
import dev.shoal.post.PostEndpoint;
import dev.shoal.relay.Port;
import dev.shoal.relay.RoomTerms;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a lobby's connections share. */
final class Lobby {
    final LobbyOptions options;
    final Address address = new Address(Address.Kind.LOBBY, HexFormat.of().toHexDigits(new SecureRandom().nextLong()));
    final MessageRouter router;
    final Matchmaker matchmaker;
    final PostEndpoint exchange;
    private final AtomicBoolean takingResults = new AtomicBoolean();

    Lobby(LobbyOptions options) {
        this.options = options;
        router = new MessageRouter(options.directory);
        exchange = new PostEndpoint(address, options.protocol, router::route);
        matchmaker = new Matchmaker(
                options.directory,
                options.signingKey,
                exchange,
                System::currentTimeMillis,
                new Matchmaker.Policy(this::termsFor, options.results != null));
    }

    private @Nullable RoomTerms termsFor(String player, LobbyProtocol.Create wish) {
        return options.terms == null
                ? null
                : options.terms.apply(new RoomRequest(wish.mode(), wish.seats(), wish.region(), wish.title(), player));
    }

    /** Looks for results on a thread of its own, unless it is still doing so. */
    private void takeResults(Consumer<FinishedMatch> listener) {
        if (takingResults.compareAndSet(false, true)) {
            Thread.ofVirtual().name("shoal-results").start(() -> {
                try {
                    new Outcomes(options.directory).take(outcome -> tell(listener, outcome));
                } catch (DirectoryException _) {
                    // The results wait in the directory.
                } finally {
                    takingResults.set(false);
                }
            });
        }
    }

    private static void tell(Consumer<FinishedMatch> listener, Entries.Outcome outcome) {
        try {
            listener.accept(new FinishedMatch(
                    outcome.room(),
                    outcome.mode(),
                    outcome.round(),
                    List.copyOf(outcome.players()),
                    new MatchResult(outcome.tick(), Base64.getDecoder().decode(outcome.result()))));
        } catch (RuntimeException failure) {
            Log.failure("The listener for results threw", failure);
        }
    }

    Service serveOn(Executor loop) {
        Set<LobbySession> sessions = new HashSet<>();
        TokenBucket watches = new TokenBucket(1, 1);
        return new Service() {
            @Override
            public String name() {
                return "lobby";
            }

            @Override
            public Port accept(Link link, long nowNanos) {
                LobbySession session = new LobbySession(Lobby.this, link, loop, nowNanos);
                sessions.add(session);
                if (sessions.size() > options.server.relay.maxConnections()) {
                    session.drop(Cause.RELAY_FULL, "The lobby is full", nowNanos);
                }
                return session;
            }

            @Override
            public void advance(long nowNanos) {
                if (watches.take(1, nowNanos)) {
                    sessions.removeIf(session -> !session.watch(nowNanos));
                    Optional.ofNullable(options.results).ifPresent(Lobby.this::takeResults);
                }
            }

            @Override
            public void close() {
                sessions.forEach(session -> session.closed(0));
            }
        };
    }
}
