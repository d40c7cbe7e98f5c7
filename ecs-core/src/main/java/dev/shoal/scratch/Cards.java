package dev.shoal.scratch;

import dev.shoal.storage.Budget;
import dev.shoal.storage.Memory;
import java.lang.foreign.MemorySegment;

/** A cache line for each group, so that an entity touches one line for all that its group has. */
public final class Cards {
    public static final int BYTES = 64;

    private final Memory memory;
    private final Budget budget;
    private MemorySegment cards = MemorySegment.NULL;

    public Cards(Memory memory, Budget budget) {
        this.memory = memory;
        this.budget = budget;
    }

    /** One card. A loop checks its bounds once, where it would check each word of the whole. */
    public static MemorySegment of(MemorySegment cards, int group) {
        return cards.asSlice((long) group * BYTES, BYTES);
    }

    public MemorySegment all() {
        return cards;
    }

    /** Makes room for so many cards, of which the first {@code kept} keep their contents. */
    public MemorySegment reserve(int count, int kept) {
        if (cards.byteSize() < (long) count * BYTES) {
            long bytes = 2L * count * BYTES;
            budget.take(bytes);
            MemorySegment larger = memory.allocate(bytes);
            MemorySegment.copy(cards, 0, larger, 0, (long) kept * BYTES);
            cards = larger;
        }
        return cards;
    }
}
