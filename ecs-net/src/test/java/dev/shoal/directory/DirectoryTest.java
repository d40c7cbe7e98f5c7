package dev.shoal.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.server.LobbyOptions;
import dev.shoal.server.LobbyServer;
import dev.shoal.server.TicketKeys;
import dev.shoal.trial.Eventually;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The contract, against each kind. */
class DirectoryTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    abstract static class Contract {
        final List<AutoCloseable> closers = new ArrayList<>();
        Directory one;
        Directory other;

        @AfterEach
        void close() throws Exception {
            for (AutoCloseable each : closers.reversed()) {
                each.close();
            }
        }

        <T extends AutoCloseable> T keep(T resource) {
            closers.add(resource);
            return resource;
        }

        @Test
        void aValueChangesOnlyFromWhatWasExpected() {
            assertThat(one.replace("t", "k", "old", "a", LONG)).isFalse();
            assertThat(one.replace("t", "k", null, "\u00e4", LONG)).isTrue();
            assertThat(other.replace("t", "k", null, "b", LONG)).isFalse();
            assertThat(other.replace("t", "k", "\u00e4", "b", LONG)).isTrue();
            assertThat(one.get("t", "k")).isEqualTo("b");
            assertThat(one.replace("t", "k", "b", null, Duration.ZERO)).isTrue();
            assertThat(other.get("t", "k")).isNull();
            assertThat(other.list("t", 10)).isEmpty();
        }

        @Test
        void tablesAreApartWhateverTheirNames() {
            one.replace("a:b", "c", null, "1", LONG);
            one.replace("a", "b:c", null, "2", LONG);
            one.replace("a", "*'\"]", null, "3", LONG);
            assertThat(other.list("a", 10)).isEqualTo(Map.of("b:c", "2", "*'\"]", "3"));
            assertThat(other.list("a", 1)).hasSize(1);
            assertThat(other.list("a:b", 10)).isEqualTo(Map.of("c", "1"));
        }

        @Test
        @Tag("slow")
        void aValueVanishesWithItsLeaseUnlessThatIsRenewed() {
            one.replace("t", "kept", null, "a", Duration.ofSeconds(2));
            one.replace("t", "kept", "a", "a", LONG);
            one.replace("t", "lost", null, "a", Duration.ofSeconds(2));
            Eventually.until(() -> other.get("t", "lost") == null);
            assertThat(other.list("t", 10)).containsOnlyKeys("kept");
            assertThat(other.replace("t", "lost", null, "b", LONG)).isTrue();
        }

        @Test
        void noConcurrentChangeIsLost() {
            one.replace("t", "n", null, "0", LONG);
            Stream.of(one, other, one, other)
                    .map(directory -> CompletableFuture.runAsync(
                            () -> {
                                for (int done = 0; done < 25; ) {
                                    String seen = directory.get("t", "n");
                                    done += directory.replace(
                                                    "t", "n", seen, String.valueOf(Integer.parseInt(seen) + 1), LONG)
                                            ? 1
                                            : 0;
                                }
                            },
                            Thread::startVirtualThread))
                    .toList()
                    .forEach(CompletableFuture::join);
            assertThat(one.get("t", "n")).isEqualTo("100");
        }

        @Test
        void publicationsComeInOrderUntilTheLastListenerIsGone() {
            List<Integer> sizes = new CopyOnWriteArrayList<>();
            assertThat(one.publish("c", new byte[1])).isFalse();
            Directory.Subscription first = other.subscribe("c", _ -> {});
            Directory.Subscription second = other.subscribe("c", bytes -> sizes.add(bytes.length));
            first.close();
            List<Integer> sent = List.of(0, 66_000, 2, 1);
            sent.forEach(size -> assertThat(one.publish("c", new byte[size])).isTrue());
            Eventually.until(() -> sizes.equals(sent));
            second.close();
            assertThat(one.publish("c", new byte[1])).isFalse();
        }
    }

    @Nested
    class InMemory extends Contract {
        @BeforeEach
        void open() {
            // A tenth of a second passes at each look at the clock.
            AtomicLong nanos = new AtomicLong();
            one = new MemoryDirectory(() -> nanos.addAndGet(100_000_000));
            other = one;
        }
    }

    @Nested
    class AtALobby extends Contract {
        private static final String SECRET = "sixteen or more characters";

        private LobbyServer lobby;

        @BeforeEach
        void open() throws IOException {
            one = Directory.inMemory();
            lobby = keep(LobbyServer.start(
                    LobbyOptions.of(one, TicketKeys.generate().getPrivate()).withRelaySecret(SECRET)));
            other = keep(Directory.atLobby(lobby.address(), SECRET));
        }

        @Test
        void anotherSecretIsRefused() {
            assertThatThrownBy(() -> Directory.atLobby(lobby.address(), "guess"))
                    .isInstanceOf(DirectoryException.class)
                    .hasMessageContaining("another relay secret");
        }
    }

    @Nested
    class InRedis extends Contract {
        private RedisProcess redis;

        @BeforeEach
        void open() throws IOException {
            redis = keep(new RedisProcess());
            one = keep(Directory.redis(redis.address()));
            other = keep(Directory.redis(redis.address()));
        }

        @Test
        void anOutageThrowsAndASubscriptionOutlastsIt() throws IOException {
            other.subscribe("c", _ -> {});
            redis.close();
            assertThatThrownBy(() -> one.get("t", "k")).isInstanceOf(DirectoryException.class);
            redis.start();
            Eventually.until(() -> one.publish("c", new byte[1]));
        }
    }
}
