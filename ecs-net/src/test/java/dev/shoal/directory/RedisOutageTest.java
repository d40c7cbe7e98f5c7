package dev.shoal.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.trial.DeadAddresses;
import dev.shoal.trial.Eventually;
import dev.shoal.trial.Middlebox;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Outages in which no connection is closed. */
class RedisOutageTest {
    private static final Duration LEASE = Duration.ofMinutes(5);

    private final AtomicInteger heard = new AtomicInteger();

    @Test
    @Tag("slow")
    void aConnectionThatFallsSilentIsReplacedWithTheSubscriptionsOfNow() throws IOException {
        try (RedisProcess redis = new RedisProcess();
                Middlebox proxy = new Middlebox(redis.address());
                Directory direct = Directory.redis(redis.address());
                Directory cutOff = Directory.redis(proxy.addressFor(redis.address()))) {
            cutOff.subscribe("kept", _ -> heard.incrementAndGet());
            Directory.Subscription ended = cutOff.subscribe("ended", _ -> {});
            proxy.swallow();
            ended.close();

            Eventually.until(() -> direct.publish("kept", new byte[1]) && heard.get() > 0);
            assertThat(cutOff.replace("t", "k", null, "v", LEASE)).isTrue();
            Eventually.until(() -> !direct.publish("ended", new byte[1]));
        }
    }

    @Test
    @Tag("slow")
    void aProcessThatOnlyListensNoticesTheSilence() throws IOException {
        try (RedisProcess redis = new RedisProcess();
                Middlebox proxy = new Middlebox(redis.address());
                Directory direct = Directory.redis(redis.address());
                Directory cutOff = Directory.redis(proxy.addressFor(redis.address()))) {
            cutOff.subscribe("c", _ -> heard.incrementAndGet());
            proxy.swallow();

            Eventually.until(() -> direct.publish("c", new byte[1]) && heard.get() > 0);
        }
    }

    @Test
    void aSubscriptionThatEndedWhileTheServerWasDownStaysEnded() throws IOException {
        try (RedisProcess redis = new RedisProcess();
                Directory directory = Directory.redis(redis.address())) {
            Directory.Subscription ended = directory.subscribe("ended", _ -> {});
            redis.stop();
            Eventually.until(() -> isDown(directory));
            ended.close();
            redis.start();
            Eventually.until(() -> directory.subscribe("later", _ -> {}) != null && !isDown(directory));

            assertThat(directory.publish("ended", new byte[1])).isFalse();
        }
    }

    @Test
    void afterAFailoverItFindsTheNewPrimary() throws IOException {
        try (RedisProcess demoted = new RedisProcess();
                RedisProcess promoted = new RedisProcess();
                Middlebox proxy = new Middlebox(demoted.address());
                Directory direct = Directory.redis(promoted.address());
                Directory moved = Directory.redis(proxy.addressFor(demoted.address()))) {
            moved.subscribe("c", _ -> heard.incrementAndGet());
            proxy.pointAt(promoted.address());
            demoted.follow(promoted);

            Eventually.until(() -> direct.publish("c", new byte[1]) && heard.get() > 0);
            assertThat(moved.replace("t", "k", null, "v", LEASE)).isTrue();
            assertThat(direct.get("t", "k")).isEqualTo("v");
            assertThatThrownBy(() -> Directory.redis(demoted.address()).close())
                    .isInstanceOf(DirectoryException.class)
                    .hasMessageContaining("replica");
        }
    }

    @Test
    void theLiveAddressOfANameIsFound() throws IOException {
        try (RedisProcess redis = new RedisProcess();
                DeadAddresses _ = new DeadAddresses(
                        "second-lives.test", URI.create(redis.address()).getPort(), DeadAddresses.Fault.REFUSES);
                Directory directory = Directory.redis(redis.address().replace("127.0.0.1", "second-lives.test"))) {
            assertThat(directory.replace("t", "k", null, "v", LEASE)).isTrue();
        }
    }

    private static boolean isDown(Directory directory) {
        try {
            return directory.get("t", "absent") != null;
        } catch (DirectoryException _) {
            return true;
        }
    }
}
