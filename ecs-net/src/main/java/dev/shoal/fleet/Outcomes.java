package dev.shoal.fleet;

import dev.shoal.directory.Directory;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/** A lobby's end of the queue in which relays leave results. A compare-and-set gives each to one lobby. */
public record Outcomes(Directory directory) {
    private static final int BATCH = 1000;

    /** Takes those that are there. Throws {@code DirectoryException} in an outage. */
    public void take(Consumer<Entries.Outcome> listener) {
        LeasedTable<Entries.Outcome> table = LeasedTable.outcomes(directory);
        for (boolean more = true; more; ) {
            Map<String, String> texts = directory.list(table.table(), BATCH);
            texts.forEach((key, text) -> {
                if (directory.replace(table.table(), key, text, null, Duration.ZERO)) {
                    listener.accept(table.decode(text));
                }
            });
            more = texts.size() >= BATCH;
        }
    }
}
