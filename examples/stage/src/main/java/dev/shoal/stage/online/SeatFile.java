package dev.shoal.stage.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shoal.link.Token;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a seat's token on disk, for the same command to find after a crash. A living process holds a lock on its file,
 * so several players can share a machine. Where nothing can be written, a crash just loses the seat.
 */
final class SeatFile {
    private static final System.Logger LOG = System.getLogger(SeatFile.class.getName());
    private static final Duration LIFE = Duration.ofDays(1);

    /** A token is of use only while its relay holds the seat, so a file of another size is simply ignored. */
    private static final String SUFFIX = ".seat1";

    private final Path folder;
    private final String prefix;
    private @Nullable Path file;
    private @Nullable FileChannel locked;

    SeatFile(Path folder, String room) {
        this.folder = folder;
        prefix = UUID.nameUUIDFromBytes(room.getBytes(UTF_8)) + "-";
    }

    static Path defaultFolder() {
        String cache = Objects.requireNonNullElse(System.getenv("XDG_CACHE_HOME"), "");
        return (cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache))
                .resolve("shoal")
                .resolve("seats");
    }

    /** The token that a dead process left for this room, or null. It also deletes stale files of any room. */
    @Nullable
    Token takeOrphan() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
            for (Path each : files) {
                Token token = claim(each);
                if (token != null) {
                    return token;
                }
            }
        } catch (IOException _) {
            // There is no folder before the first match.
        }
        return null;
    }

    void keep(Token token) {
        try {
            if (locked == null) {
                file = Files.createTempFile(Files.createDirectories(folder), prefix, SUFFIX);
                locked = FileChannel.open(file, StandardOpenOption.WRITE);
                locked.lock();
            }
            locked.write(ByteBuffer.wrap(token.toBytes()), 0);
        } catch (IOException failure) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "A crash would lose the seat, since its token cannot be kept: " + failure);
        }
    }

    /** A seat that was not given up may still be held, so its file stays. */
    void release(boolean givenUp) {
        try {
            if (locked != null && file != null) {
                locked.close();
                if (givenUp) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException failure) {
            LOG.log(System.Logger.Level.WARNING, "The seat's file cannot be deleted: " + failure);
        }
    }

    private @Nullable Token claim(Path candidate) {
        try {
            if (Files.getLastModifiedTime(candidate)
                    .toInstant()
                    .isBefore(Instant.now().minus(LIFE))) {
                Files.delete(candidate);
            } else if (candidate.getFileName().toString().startsWith(prefix)) {
                FileChannel channel = FileChannel.open(candidate, StandardOpenOption.READ, StandardOpenOption.WRITE);
                ByteBuffer bytes = ByteBuffer.allocate(Token.SIZE_BYTES + 1);
                if (channel.tryLock() != null && channel.read(bytes) == Token.SIZE_BYTES) {
                    file = candidate;
                    locked = channel;
                    return Token.of(Arrays.copyOf(bytes.array(), Token.SIZE_BYTES));
                }
                channel.close();
            }
        } catch (IOException _) {
            // Its owner has just deleted it.
        }
        return null;
    }
}
