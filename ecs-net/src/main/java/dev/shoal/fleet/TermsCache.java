package dev.shoal.fleet;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Nanos;
import dev.shoal.relay.RoomTerms;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks up rooms' terms for a relay, which must not wait for the directory. Any thread may use it. */
final class TermsCache {
    private static final long RETRY_NANOS = 500 * Nanos.MILLISECOND;
    private static final long MEMORY_NANOS = 3 * Nanos.MINUTE;

    private final LeasedTable<Entries.Booking> bookings;
    private final LongSupplier nanos;
    private final Map<String, Lookup> lookups = new ConcurrentHashMap<>();

    private record Lookup(long since, CompletableFuture<RoomTerms> terms) {}

    TermsCache(LeasedTable<Entries.Booking> bookings, LongSupplier nanos) {
        this.bookings = bookings;
        this.nanos = nanos;
    }

    /** Null until they are known. */
    @Nullable
    RoomTerms get(String room) {
        long now = nanos.getAsLong();
        CompletableFuture<RoomTerms> terms = lookups.compute(
                        room,
                        (_, known) -> known == null
                                        || (known.terms.isCompletedExceptionally() && now - known.since > RETRY_NANOS)
                                ? new Lookup(
                                        now,
                                        CompletableFuture.supplyAsync(() -> read(room), Thread::startVirtualThread))
                                : known)
                .terms;
        return terms.state() == Future.State.SUCCESS ? terms.resultNow() : null;
    }

    void tidy(Predicate<String> hosted) {
        long now = nanos.getAsLong();
        lookups.entrySet()
                .removeIf(entry -> now - entry.getValue().since > MEMORY_NANOS && !hosted.test(entry.getKey()));
    }

    private RoomTerms read(String room) {
        return RoomTerms.of(Base64.getDecoder()
                .decode(requireNonNull(bookings.get(room)).extras().terms()));
    }
}
