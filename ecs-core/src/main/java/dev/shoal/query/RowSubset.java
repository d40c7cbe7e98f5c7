package dev.shoal.query;

import dev.shoal.layout.Layout;
import dev.shoal.raw.Numbering;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Pages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some rows of the live state's tables, which hold until rows next move. */
public final class RowSubset {
    private final Numbering chunks = new Numbering();
    private final List<RowMask> masks = new ArrayList<>();
    private int used;

    void clear() {
        chunks.clear();
        used = 0;
    }

    void add(long place) {
        int row = EntityIndex.rowAt(place);
        int number = chunks.numberOf(place - Pages.rowInBlock(row));
        if (number == used) {
            if (used++ == masks.size()) {
                masks.add(new RowMask());
            }
            Arrays.fill(masks.get(number).words, 0);
        }
        masks.get(number).words[Pages.rowInBlock(row) / Long.SIZE] |= 1L << row;
    }

    /** Null if it has no row of that block. */
    @Nullable
    RowMask maskOf(Archetype table, int block) {
        int number = chunks.find(EntityIndex.placeOf(table, block * Layout.CHUNK_ROWS));
        return number < 0 ? null : masks.get(number);
    }
}
