package dev.shoal.fleet;

import dev.shoal.directory.Directory;
import java.time.Duration;
import java.util.SortedSet;
import java.util.TreeSet;

/** The rooms of each mode that may have a free seat. */
record Listings(Directory directory) {
    private static final Duration LEASE = Duration.ofHours(6);

    void add(Entries.Booking booking) {
        if (booking.listed()) {
            directory.replace(table(booking.mode()), booking.room(), null, booking.room(), LEASE);
        }
    }

    void remove(String mode, String room) {
        directory.replace(table(mode), room, room, null, Duration.ZERO);
    }

    SortedSet<String> rooms(String mode, int most) {
        return new TreeSet<>(directory.list(table(mode), most).keySet());
    }

    private static String table(String mode) {
        return "listed/" + mode;
    }
}
