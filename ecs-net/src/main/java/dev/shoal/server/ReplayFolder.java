package dev.shoal.server;

import dev.shoal.bounds.Nanos;
import dev.shoal.relay.ReplaySink;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Writes replays on a thread of its own, about once a second each, so that a slow disk holds up no match. */
final class ReplayFolder implements ReplaySink {
    private static final long MAX_WAITING_BYTES = 64 << 20;
    private static final long MIN_FREE_BYTES = 256 << 20;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path folder;
    private final FileStore disk;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(new DefaultThreadFactory("shoal-replays", true));
    private final AtomicLong waitingBytes = new AtomicLong();

    ReplayFolder(Path folder) throws IOException {
        try {
            this.folder = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
            Files.delete(Files.createTempFile(folder, "probe", ""));
            disk = Files.getFileStore(folder);
        } catch (IOException failure) {
            throw new IOException(folder + " is not a folder in which replays can be written", failure);
        }
    }

    @Override
    public OutputStream open(String room) {
        String name = TIME.format(Instant.now()) + "-"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()) + ".replay";
        Log.info(Log.room(room) + "recording to " + name);
        return new Spool(folder.resolve(name));
    }

    /** Waits until all is written. */
    void close() {
        writer.close();
    }

    private final class Spool extends OutputStream {
        private final Path file;
        private ByteArrayOutputStream batch = new ByteArrayOutputStream();
        private long flushedAt = System.nanoTime();
        private volatile @Nullable IOException failure;

        Spool(Path file) {
            this.file = file;
        }

        @Override
        public void write(int octet) throws IOException {
            write(new byte[] {(byte) octet});
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            IOException earlier = failure;
            if (earlier != null || waitingBytes.get() > MAX_WAITING_BYTES) {
                throw earlier != null ? earlier : new IOException("The disk has fallen 64 MiB behind");
            }
            batch.write(bytes, from, length);
            if (System.nanoTime() - flushedAt > Nanos.SECOND) {
                flush();
            }
        }

        @Override
        public void flush() {
            byte[] bytes = batch.toByteArray();
            batch = new ByteArrayOutputStream();
            flushedAt = System.nanoTime();
            waitingBytes.addAndGet(bytes.length);
            writer.execute(() -> append(bytes));
        }

        @Override
        public void close() {
            flush();
        }

        /** The file is open only meanwhile, so rooms use up no file handles. */
        private void append(byte[] bytes) {
            try {
                if (failure == null && disk.getUsableSpace() < MIN_FREE_BYTES) {
                    throw new IOException("The disk has less than 256 MiB free");
                } else if (failure == null) {
                    Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                }
            } catch (IOException thrown) {
                failure = thrown;
                Log.failure("Cannot write " + file, thrown);
            } finally {
                waitingBytes.addAndGet(-bytes.length);
            }
        }
    }
}
