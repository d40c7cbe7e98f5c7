package dev.shoal.query;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.Layout;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.ArchetypeSet;
import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Pages;
import dev.shoal.storage.SparseComponents;
import dev.shoal.storage.Stores;
import dev.shoal.world.Filter;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tables that pass a filter, in canonical order. If the filter names a sparse component, only some of their rows pass.
 * Any thread may ask.
 */
public final class MatchingTables {
    private final Stores stores;
    private final Terms ordinary;
    private final Terms sparse;
    private @Nullable Matches matches;
    private @Nullable RowSubset subset;

    /** Takes rows that follow each other in a table. */
    public interface RunAction {
        void apply(long place, int rows);
    }

    private record Matches(ArchetypeSet among, List<Archetype> tables) {}

    /** The ids of either the sparse types of a filter, or the others. */
    private static final class Terms {
        final int[] with;
        final int[] without;
        final int[] anyOf;

        Terms(Schema schema, Filter filter, boolean sparse) {
            with = ids(schema, filter.with(), sparse);
            without = ids(schema, filter.without(), sparse);
            anyOf = ids(schema, filter.anyOf(), sparse);
        }

        private static int[] ids(Schema schema, List<Class<?>> types, boolean sparse) {
            return types.stream()
                    .map(schema::tableEntry)
                    .filter(entry -> entry.sparse == sparse)
                    .mapToInt(entry -> entry.id)
                    .toArray();
        }
    }

    /** It leaves out the entities that are switched off, unless the filter names what switches them off. */
    public MatchingTables(Schema schema, Stores stores, Filter filter) {
        this(schema, stores, filter, false);
    }

    public MatchingTables(Schema schema, Stores stores, Filter given, boolean withDisabled) {
        this.stores = stores;
        Filter filter = withDisabled || schema.disabling.isEmpty()
                ? given
                : given.andNoneOf(schema.disabling.stream()
                        .filter(type ->
                                !given.with().contains(type) && !given.anyOf().contains(type))
                        .toArray(Class<?>[]::new));
        ordinary = new Terms(schema, filter, false);
        sparse = new Terms(schema, filter, true);
    }

    /** From now on, only rows of this subset pass. */
    public MatchingTables within(RowSubset rows) {
        subset = rows;
        return this;
    }

    /** Whether only some rows of a table may pass. */
    public boolean selectsRows() {
        return subset != null || namesSparse();
    }

    private boolean namesSparse() {
        return sparse.with.length + sparse.without.length + sparse.anyOf.length > 0;
    }

    /** Whether the filter asks for a sparse component on every entity. */
    public boolean requires(int sparseType) {
        return IntStream.of(sparse.with).anyMatch(type -> type == sparseType);
    }

    public List<Archetype> tables(Contents contents) {
        ArchetypeSet all = contents.tables();
        Matches known = matches;
        if (known == null || !known.among.equals(all)) {
            known = new Matches(all, all.list().stream().filter(this::accepts).toList());
            matches = known;
        }
        return known.tables;
    }

    public int count(Contents contents) {
        List<Archetype> accepted = tables(contents);
        RowMask mask = selectsRows() ? new RowMask() : null;
        int count = 0;
        for (int i = 0; i < accepted.size(); i++) {
            int rows = contents.of(accepted.get(i).identity()).settledRows();
            if (mask == null) {
                count += rows;
                continue;
            }
            for (int block = 0; block < Pages.blocksFor(rows); block++) {
                count += select(contents, accepted.get(i), block, mask).count();
            }
        }
        return count;
    }

    /** Gives all the rows of the live state that pass. */
    public void forEachRun(RunAction action) {
        for (Archetype table : tables(stores)) {
            int rows = table.identity().settledRows();
            if (!selectsRows()) {
                action.apply(EntityIndex.placeOf(table, 0), rows);
                continue;
            }
            RowMask mask = new RowMask();
            for (int block = 0; block < Pages.blocksFor(rows); block++) {
                select(stores, table, block, mask);
                for (int row = mask.next(0), end; row < Layout.CHUNK_ROWS; row = mask.next(end)) {
                    end = row + 1;
                    while (end < Layout.CHUNK_ROWS && mask.has(end)) {
                        end++;
                    }
                    action.apply(EntityIndex.placeOf(table, block * Layout.CHUNK_ROWS + row), end - row);
                }
            }
        }
    }

    /** Fills a mask with the rows that pass, of a block of one of its tables. */
    RowMask select(Contents contents, Archetype table, int block, RowMask mask) {
        SparseComponents components = stores.sparse();
        MemorySegment flags = namesSparse() ? contents.of(table.flags()).read(block) : MemorySegment.NULL;
        RowMask allowed = subset == null ? null : subset.maskOf(table, block);
        int rows = Pages.rowsIn(block, contents.of(table.identity()).settledRows());
        boolean needsAny = sparse.anyOf.length > 0 && !table.hasAny(ordinary.anyOf);
        for (int word = 0; word < RowMask.WORDS; word++) {
            int first = word * Long.SIZE;
            long bits = first >= rows ? 0 : -1L >>> Math.max(0, first + Long.SIZE - rows);
            bits &= subset == null ? -1 : allowed == null ? 0 : allowed.words[word];
            for (int i = 0; bits != 0 && i < sparse.with.length; i++) {
                bits &= components.mask(flags, sparse.with[i], first);
            }
            for (int i = 0; bits != 0 && i < sparse.without.length; i++) {
                bits &= ~components.mask(flags, sparse.without[i], first);
            }
            long lacking = needsAny ? bits : 0;
            for (int i = 0; lacking != 0 && i < sparse.anyOf.length; i++) {
                lacking &= ~components.mask(flags, sparse.anyOf[i], first);
            }
            mask.words[word] = bits & ~lacking;
        }
        return mask;
    }

    private boolean accepts(Archetype table) {
        return !table.isGraveyard()
                && table.hasAll(ordinary.with)
                && !table.hasAny(ordinary.without)
                && (ordinary.anyOf.length == 0 || sparse.anyOf.length > 0 || table.hasAny(ordinary.anyOf));
    }
}
