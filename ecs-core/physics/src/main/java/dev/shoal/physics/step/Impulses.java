package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Constraint;
import dev.shoal.physics.scene.Contact;

/** The {@linkplain Constraint records} of the awake constraints: first those of the last step, which are found by key, and then those of this one. */
final class Impulses {
    final Records records;
    final int recordWords;

    /** Open addressing. Each place has a record's number, or -1. */
    private final IntList table = new IntList();

    /** Per record, the flags of those who were told in this step that its touch goes on. */
    private final IntList continued = new IntList();

    Impulses(Records records, int recordWords) {
        this.records = records;
        this.recordWords = recordWords;
    }

    void refresh() {
        if (records.isStale()) {
            records.load();
        }
    }

    int count() {
        return records.length / recordWords;
    }

    void index() {
        table.fill(4 * Integer.highestOneBit(count() + 1), -1);
        continued.fill(count(), 0);
        for (int record = 0; record < count(); record++) {
            int place = home(records.words[record * recordWords], records.words[record * recordWords + 1]);
            while (table.get(place) >= 0) {
                place = (place + 1) & (table.size() - 1);
            }
            table.set(place, record);
        }
    }

    /** The first word of a key's record, or -1. Any thread may ask. */
    int find(long first, long second) {
        for (int place = home(first, second); table.get(place) >= 0; place = (place + 1) & (table.size() - 1)) {
            int at = table.get(place) * recordWords;
            if (records.words[at] == first && records.words[at + 1] == second) {
                return at;
            }
        }
        return -1;
    }

    /** As {@link #find(long, long)}, but first tries the record after a given one. Constraints mostly come in the order of the last step. */
    int findAfter(int previous, long first, long second) {
        int at = previous + recordWords;
        return previous >= 0 && at < records.length && records.words[at] == first && records.words[at + 1] == second
                ? at
                : find(first, second);
    }

    void markContinued(int at, int flags) {
        continued.set(at / recordWords, flags);
    }

    /** The {@linkplain Contact#TOLD_A flags} of those who were told of a record's touch, and not that it goes on. */
    int ended(int record) {
        int at = record * recordWords;
        return records.words[at + 1] == 0 ? 0 : (int) records.words[at + Contact.FLAGS] & ~continued.get(record);
    }

    private int home(long first, long second) {
        return (int) (((first * 0x9E37_79B9_7F4A_7C15L + second) * 0xBF58_476D_1CE4_E5B9L) >>> Integer.SIZE)
                & (table.size() - 1);
    }
}
