package dev.shoal.query;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.Layout;
import dev.shoal.layout.LeafType;
import dev.shoal.layout.Scalar;
import dev.shoal.raw.IntList;
import dev.shoal.raw.LongList;
import dev.shoal.raw.RowOrder;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Stores;

/** The rows of some chunks, in the order of a key and then of their entities. */
public final class SortedRows extends RowOrder {
    private final Key key;
    private final LongList keys = new LongList();
    private final LongList entities = new LongList();
    private final IntList chunks = new IntList();
    private final IntList rows = new IntList();

    /** Gives a row the number by which it is sorted. */
    public interface Key {
        long of(Archetype table, int row);
    }

    public SortedRows(Key key) {
        this.key = key;
    }

    /** The key that orders a field of one column as its values compare. */
    public static Key byField(Stores stores, Schema.Entry component, String path, boolean descending) {
        int column = component.data.layout.columnOf(path);
        if (column < 0) {
            throw new IllegalArgumentException(component + " has no field " + path + " to sort by");
        }
        LeafType type = component.data.layout.leaves().get(column).type();
        boolean floating = type instanceof Scalar scalar && scalar.isFloating();
        return (table, row) -> {
            long word =
                    requireNonNull(table.values(component.id)).get(table.valueRow(stores, row, component.id), column);
            // The bits of a negative float rise as it falls.
            long rising = floating ? word ^ (word >> 63 >>> 1) : type == Scalar.UINT64 ? word ^ Long.MIN_VALUE : word;
            return descending ? ~rising : rising;
        };
    }

    public void collect(ChunkList list) {
        keys.cleared();
        entities.cleared();
        chunks.clear();
        rows.clear();
        for (int chunk = 0; chunk < list.size(); chunk++) {
            Archetype table = list.table(chunk);
            RowMask mask = list.mask(chunk);
            for (int i = 0, row = -1; i < list.rows(chunk); i++) {
                row = mask == null ? i : mask.next(row + 1);
                keys.accept(key.of(table, list.block(chunk) * Layout.CHUNK_ROWS + row));
                entities.accept(table.entity(list.block(chunk) * Layout.CHUNK_ROWS + row));
                chunks.add(chunk);
                rows.add(row);
            }
        }
        sortRows(size());
    }

    public int size() {
        return rows.size();
    }

    /** The chunk of the row at a position in the order. */
    int chunkAt(int position) {
        return chunks.get(order[position]);
    }

    int rowInBlockAt(int position) {
        return rows.get(order[position]);
    }

    @Override
    protected boolean precedes(int row, int other) {
        return keys.get(row) != keys.get(other)
                ? keys.get(row) < keys.get(other)
                : entities.get(row) < entities.get(other);
    }
}
