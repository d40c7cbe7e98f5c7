package dev.shoal.fleet;

import dev.shoal.directory.Directory;
import dev.shoal.message.MessageException;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A typed view of one table of the directory. Its entries expire unless they are written again within the lease. It
 * uses optimistic concurrency control: a write is a compare-and-set against an earlier read.
 */
record LeasedTable<T>(Directory directory, String table, Class<T> type, Duration lease) {
    private static final int MAX_ATTEMPTS = 200;

    static LeasedTable<Entries.Station> stations(Directory directory, Duration lease) {
        return new LeasedTable<>(directory, "relays", Entries.Station.class, lease);
    }

    /**
     * The table of rooms. A room's relay renews its lease. Until the relay has opened the room, the lease is the time
     * that players have to get there.
     */
    static LeasedTable<Entries.Booking> bookings(Directory directory) {
        return new LeasedTable<>(directory, "rooms", Entries.Booking.class, Duration.ofMinutes(3));
    }

    static LeasedTable<Entries.Outcome> outcomes(Directory directory) {
        return new LeasedTable<>(directory, "results", Entries.Outcome.class, Duration.ofHours(6));
    }

    /** Retries a compare-and-set until it succeeds. {@code once} returns nothing if another write came first. */
    static <T> T attempt(Supplier<Optional<T>> once) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Optional<T> result = once.get();
            if (result.isPresent()) {
                return result.get();
            }
        }
        throw new MessageException(MessageException.Reason.BUSY, "Too many others want the same room. Ask again.");
    }

    /** A value, and its text, by which a later write knows that nobody else has written since. */
    record Read<T>(@Nullable T value, @Nullable String text) {}

    Read<T> read(String key) {
        String text = directory.get(table, key);
        return new Read<>(text == null ? null : decode(text), text);
    }

    @Nullable
    T get(String key) {
        return read(key).value;
    }

    Map<String, T> list(int most) {
        Map<String, T> values = new TreeMap<>();
        directory.list(table, most).forEach((key, text) -> values.put(key, decode(text)));
        return values;
    }

    /** Returns false if somebody else has written since. A null value deletes. */
    boolean write(String key, Read<T> basis, @Nullable T value) {
        return directory.replace(
                table,
                key,
                basis.text,
                value == null ? null : Base64.getEncoder().encodeToString(EntriesMessages.PROTOCOL.encode(value)),
                lease);
    }

    boolean add(String key, T value) {
        return write(key, new Read<>(null, null), value);
    }

    T decode(String text) {
        return type.cast(EntriesMessages.PROTOCOL.decode(Base64.getDecoder().decode(text)));
    }
}
