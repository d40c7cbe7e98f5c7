package dev.shoal.replication;

import dev.shoal.layout.Control;
import dev.shoal.save.VarintReader;
import java.util.List;

/** How much of a value is sent. On the wire it stands in the high bits of the type's id. */
public enum Precision {
    /** As the declaration says. */
    DECLARED,

    /** Nothing is rounded. */
    EXACT,

    /** As {@link #EXACT}, on an entity that the client predicts. */
    OWNED,

    /** As {@link #OWNED}, with the unsent fields. */
    REVEALED;

    private static final int SHIFT = 14;
    private static final List<Precision> ALL = List.of(values());

    /** Throws {@code SaveException} for an id that has none. */
    public static Precision of(int markedId) {
        VarintReader.require(markedId >= 0 && markedId >> SHIFT < ALL.size(), "it has an unknown type");
        return ALL.get(markedId >> SHIFT);
    }

    static int typeOf(int markedId) {
        return markedId & ((1 << SHIFT) - 1);
    }

    public boolean isOwned() {
        return this == OWNED || this == REVEALED;
    }

    int mark(int type) {
        return ALL.indexOf(this) << SHIFT | type;
    }

    boolean keeps(Control control) {
        return switch (this) {
            case DECLARED -> true;
            case EXACT, OWNED -> !(control instanceof Control.Rounded);
            case REVEALED -> false;
        };
    }
}
