package dev.shoal.directory;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.Delay;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value is a key that expires. Each table also has a sorted set of its keys, by when they do on the server's clock. */
final class RedisDirectory implements Directory {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final RedisCodec<String, byte[]> CODEC = RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE);

    private static final String PRUNE = """
            local time = redis.call('TIME')
            local now = time[1] * 1000 + math.floor(time[2] / 1000)
            redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - 1)
            """;

    private static final String REPLACE = PRUNE + """
            if (redis.call('GET', KEYS[2]) or '') ~= ARGV[2] then return 0 end
            if ARGV[3] == '' then
              redis.call('DEL', KEYS[2])
              redis.call('ZREM', KEYS[1], ARGV[1])
            else
              redis.call('SET', KEYS[2], ARGV[3], 'PX', ARGV[4])
              redis.call('ZADD', KEYS[1], now + ARGV[4], ARGV[1])
              if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[4]) then redis.call('PEXPIRE', KEYS[1], ARGV[4]) end
            end
            return 1
            """;

    private static final String LIST = PRUNE + """
            local found = {}
            for _, key in ipairs(redis.call('ZREVRANGEBYSCORE', KEYS[1], '+inf', '-inf', 'LIMIT', 0, ARGV[1])) do
              local value = redis.call('GET', KEYS[1] .. ':' .. key)
              if value then
                found[#found + 1] = key
                found[#found + 1] = value
              end
            end
            return found
            """;

    /** Channels are shared by all of a server's databases, so the prefix has the database's number. */
    private final String prefix;

    private final ClientResources resources;
    private final RedisClient client;
    private final RedisCommands<String, byte[]> commands;
    private final Channels channels;

    RedisDirectory(String uri) {
        RedisURI server = parse(uri);
        prefix = "shoal:1:" + server.getDatabase() + ":";
        resources = ClientResources.builder()
                .ioThreadPoolSize(2)
                .computationThreadPoolSize(2)
                .reconnectDelay(Delay.constant(Duration.ofMillis(500)))
                .build();
        client = RedisClient.create(resources, server);
        client.setOptions(ClientOptions.builder()
                .disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .socketOptions(SocketOptions.builder()
                        .connectTimeout(TIMEOUT)
                        .keepAlive(true)
                        .build())
                .build());
        try {
            commands = client.connect(CODEC).sync();
            StatefulRedisPubSubConnection<String, byte[]> listening = client.connectPubSub(CODEC);
            channels = new Channels((channel, on) -> call(() -> {
                if (on) {
                    listening.sync().subscribe(prefix + channel);
                } else {
                    listening.sync().unsubscribe(prefix + channel);
                }
                return on;
            }));
            listening.addListener(new RedisPubSubAdapter<>() {
                @Override
                public void message(String channel, byte[] message) {
                    channels.deliver(channel.substring(prefix.length()), message);
                }
            });
        } catch (RedisException failure) {
            close();
            throw new DirectoryException(
                    "The directory at " + server.getHost() + ":" + server.getPort() + " cannot be reached: "
                            + Objects.requireNonNullElse(failure.getCause(), failure)
                                    .getMessage(),
                    failure);
        }
    }

    @Override
    public @Nullable String get(String table, String key) {
        return call(() -> Optional.ofNullable(commands.get(index(table) + ":" + key)))
                .map(RedisDirectory::text)
                .orElse(null);
    }

    @Override
    public Map<String, String> list(String table, int most) {
        List<byte[]> found =
                call(() -> commands.eval(LIST, ScriptOutputType.MULTI, new String[] {index(table)}, bytes(most)));
        return IntStream.range(0, found.size() / 2)
                .boxed()
                .collect(Collectors.toMap(i -> text(found.get(2 * i)), i -> text(found.get(2 * i + 1))));
    }

    @Override
    public boolean replace(
            String table, String key, @Nullable String expected, @Nullable String value, Duration lease) {
        return call(() -> commands.<Boolean>eval(
                REPLACE,
                ScriptOutputType.BOOLEAN,
                new String[] {index(table), index(table) + ":" + key},
                bytes(key),
                bytes(expected),
                bytes(value),
                bytes(Math.max(1, lease.toMillis()))));
    }

    @Override
    public boolean publish(String channel, byte[] message) {
        return call(() -> commands.publish(prefix + channel, message)) > 0;
    }

    @Override
    public Subscription subscribe(String channel, Consumer<byte[]> listener) {
        return channels.subscribe(channel, listener);
    }

    @Override
    public void close() {
        client.shutdown(Duration.ZERO, TIMEOUT);
        resources.shutdown(0, TIMEOUT.toSeconds(), TimeUnit.SECONDS).awaitUninterruptibly();
    }

    /** With the name's length, so that no name and key can pass for another pair. */
    private String index(String table) {
        return prefix + table.length() + ":" + table;
    }

    /** No message quotes the address, which may hold a password. */
    private static RedisURI parse(String uri) {
        RedisURI server;
        try {
            server = uri.matches("rediss?://.+") ? RedisURI.create(uri) : null;
        } catch (IllegalArgumentException _) {
            server = null;
        }
        if (server == null) {
            throw new IllegalArgumentException(
                    "A directory's address is redis://[:PASSWORD@]HOST[:PORT][/DATABASE], or the same with rediss://");
        }
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(server.getHost());
        if (uri.contains("@")
                && !server.isSsl()
                && !(literal == null ? server.getHost().equalsIgnoreCase("localhost") : literal.isLoopbackAddress())) {
            throw new IllegalArgumentException(
                    "A password goes to another machine only over TLS. Use a rediss:// address.");
        }
        server.setTimeout(TIMEOUT);
        return server;
    }

    private static <T> T call(Supplier<T> command) {
        try {
            return command.get();
        } catch (RedisException failure) {
            throw new DirectoryException("The directory cannot be reached: " + failure.getMessage(), failure);
        }
    }

    private static byte[] bytes(@Nullable Object value) {
        return (value == null ? "" : value.toString()).getBytes(UTF_8);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }
}
