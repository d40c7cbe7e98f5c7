package dev.shoal.server;

import static java.util.Objects.requireNonNull;

import dev.shoal.transport.QuicLink;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A server's TLS contexts. If they come from files, new connections get new ones soon after the files have changed. */
final class Certificates {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final ServerOptions.@Nullable Pem files;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile Contexts contexts;

    /** What the files looked like when they were last read. */
    private List<String> stamps;

    /** {@code quic} is null without its native library. */
    private record Contexts(
            Credentials credentials,
            SslContext tcp,
            @Nullable QuicSslContext quic) {}

    /** Hears of each change. */
    interface Listener {
        void changed() throws IOException;
    }

    Certificates(ServerOptions.@Nullable Pem files) throws IOException {
        this.files = files;
        stamps = stamps();
        contexts = read();
    }

    Credentials credentials() {
        return contexts.credentials;
    }

    SslContext tcp() {
        return contexts.tcp;
    }

    QuicSslContext quic() {
        return requireNonNull(contexts.quic);
    }

    void watch(Listener listener) {
        if (files != null) {
            Thread.ofVirtual().name("shoal-certificates").start(() -> {
                try {
                    while (!closed.await(INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
                        reloadIfChanged(listener);
                    }
                } catch (InterruptedException _) {
                    Thread.currentThread().interrupt();
                }
            });
        }
    }

    void close() {
        closed.countDown();
    }

    /** The two files seldom change at one instant, so a pair that is wrong only leaves the old one in use. */
    private void reloadIfChanged(Listener listener) {
        List<String> now = stamps();
        if (!now.equals(stamps)) {
            stamps = now;
            try {
                contexts = read();
                Log.info("The certificate has been read again");
                listener.changed();
            } catch (IOException | RuntimeException unusable) {
                Log.failure("The old certificate stays in use: " + unusable.getMessage(), null);
            }
        }
    }

    private Contexts read() throws IOException {
        Credentials credentials = Credentials.of(files);
        return new Contexts(
                credentials,
                SslContextBuilder.forServer(credentials.key(), credentials.chain())
                        .sslProvider(SslProvider.JDK)
                        .protocols("TLSv1.3")
                        .sessionCacheSize(1000)
                        .build(),
                Quic.isAvailable()
                        ? QuicSslContextBuilder.forServer(
                                        credentials.key(),
                                        null,
                                        credentials.chain().toArray(X509Certificate[]::new))
                                .applicationProtocols(QuicLink.PROTOCOL)
                                .build()
                        : null);
    }

    private List<String> stamps() {
        return files == null ? List.of() : List.of(stamp(files.chain()), stamp(files.key()));
    }

    /** It follows links, which is how most tools swap a certificate. */
    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.fileKey() + " " + attributes.size() + " " + attributes.lastModifiedTime();
        } catch (IOException _) {
            return "";
        }
    }
}
