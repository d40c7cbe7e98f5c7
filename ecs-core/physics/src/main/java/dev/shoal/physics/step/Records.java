package dev.shoal.physics.step;

import dev.shoal.extension.StateArray;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** A growing array of words, and its copy in the state. */
final class Records {
    long[] words = {};
    int length;

    private final StateArray<long[]> state;
    private final LongConsumer charge;
    private long version;

    Records(StateArray<long[]> state, LongConsumer charge) {
        this.state = state;
        this.charge = charge;
    }

    /** Whether the state is another than the last one that was loaded or stored. */
    boolean isStale() {
        return state.version() != version;
    }

    void load() {
        length = 0;
        append(state.length());
        state.read(0, words, 0, length);
        version = state.version();
    }

    /** Writes the words from one on. Those before it must be as the state has them. */
    void store(int from) {
        state.resize(length);
        state.write(from, words, from, length - from);
        version = state.version();
    }

    /** Makes room for more words, and returns where they begin. */
    int append(int count) {
        if (length + count > words.length) {
            int capacity = (length + count) / 2 * 3 + count % 2 + 2;
            charge.accept((long) Long.BYTES * (capacity - words.length));
            words = Arrays.copyOf(words, capacity);
        }
        length += count;
        return length - count;
    }
}
