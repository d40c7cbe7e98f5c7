package dev.shoal.query;

import dev.shoal.layout.Layout;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.Hash;
import dev.shoal.raw.LongList;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the entities whose value of a component has changed. It keeps one word for each entity, and reads again only the
 * chunks whose hashes differ from those that it saw last. So it follows a rollback as it follows any other change.
 */
public final class ComponentMirror {
    private final MatchingTables selection;
    private final int type;
    private final Reader reader;
    private final Map<Archetype, SeenTable> seen = new LinkedHashMap<>();

    /** The entities that were in a chunk which has changed. Each is gone unless some chunk turns out to have it. */
    private final LongList doubtful = new LongList();

    /** Per slot: its entity or zero, its word, and the last refresh that found it. */
    private long[] entities = new long[0];

    private long[] words = new long[0];
    private long[] foundIn = new long[0];
    private long refreshes;

    /** Gives the word that stands for an entity's component. */
    public interface Reader {
        long word(Contents contents, Archetype table, int row);
    }

    /** Hears of a changed word as a leaving and then a coming. The order of the entities differs between peers. */
    public interface Listener {
        void left(long entity, long word);

        void came(long entity, long word);
    }

    private static final class SeenTable {
        final List<SeenChunk> chunks = new ArrayList<>();
        long version;
        long foundIn;
    }

    private static final class SeenChunk {
        long[] entities = new long[0];
        long version;
    }

    /** The selection must take whole tables that all have the component. */
    public ComponentMirror(MatchingTables selection, int type, Reader reader) {
        this.selection = selection;
        this.type = type;
        this.reader = reader;
    }

    /** The word of an entity at the last refresh, or zero if it was not there. */
    public long wordOf(long entity) {
        int slot = EntityIndex.slotOf(entity);
        return slot >= 0 && entityIn(slot) == entity && entity != 0 ? words[slot] : 0;
    }

    /** Zero for none. */
    public long entityIn(int slot) {
        return slot < entities.length ? entities[slot] : 0;
    }

    /** Call it outside loops. It leaves out what the running system has spawned. */
    public void refresh(Contents contents, Listener listener) {
        refreshes++;
        List<Archetype> tables = selection.tables(contents);
        for (int i = 0; i < tables.size(); i++) {
            SeenTable known = seen.computeIfAbsent(tables.get(i), _ -> new SeenTable());
            known.foundIn = refreshes;
            refresh(contents, tables.get(i), known, listener);
        }
        if (seen.size() > tables.size()) {
            seen.values().stream().filter(known -> known.foundIn != refreshes).forEach(known -> shorten(known, 0));
            seen.values().removeIf(known -> known.foundIn != refreshes);
        }
        for (int i = 0; i < doubtful.size(); i++) {
            int slot = EntityIndex.slotOf(doubtful.get(i));
            if (foundIn[slot] != refreshes && entities[slot] != 0) {
                listener.left(entities[slot], words[slot]);
                entities[slot] = 0;
            }
        }
        doubtful.cleared();
    }

    private void refresh(Contents contents, Archetype table, SeenTable known, Listener listener) {
        Pages identities = contents.of(table.identity());
        Store values = table.store(type);
        int rows = identities.settledRows();
        long valuesHash = values == null ? 0 : values.hash(contents);
        long version = Hash.fold(Hash.fold(identities.hash(), valuesHash), rows);
        if (version == known.version) {
            return;
        }
        known.version = version;
        shorten(known, Pages.blocksFor(rows));
        for (int block = 0; block < Pages.blocksFor(rows); block++) {
            if (block == known.chunks.size()) {
                known.chunks.add(new SeenChunk());
            }
            // A block's own hash leaves out what its collections hold.
            long ofBlock = values == null || values.ownsHeap()
                    ? valuesHash
                    : contents.of(values).blockHash(block);
            long current = Hash.fold(Hash.fold(identities.blockHash(block), ofBlock), Pages.rowsIn(block, rows));
            SeenChunk chunk = known.chunks.get(block);
            if (current != chunk.version) {
                chunk.version = current;
                read(contents, table, block, chunk, listener);
            }
        }
    }

    private void read(Contents contents, Archetype table, int block, SeenChunk chunk, Listener listener) {
        doubt(chunk);
        Pages identities = contents.of(table.identity());
        int rows = Pages.rowsIn(block, identities.settledRows());
        chunk.entities = chunk.entities.length == rows ? chunk.entities : new long[rows];
        MemorySegment.copy(identities.read(block), Bytes.LONG, 0, chunk.entities, 0, rows);
        for (int row = 0; row < rows; row++) {
            note(chunk.entities[row], reader.word(contents, table, block * Layout.CHUNK_ROWS + row), listener);
        }
    }

    private void note(long entity, long word, Listener listener) {
        int slot = EntityIndex.slotOf(entity);
        if (slot >= entities.length) {
            entities = Arrays.copyOf(entities, slot + 1 + slot / 2);
            words = Arrays.copyOf(words, entities.length);
            foundIn = Arrays.copyOf(foundIn, entities.length);
        }
        foundIn[slot] = refreshes;
        if (entities[slot] != entity || words[slot] != word) {
            if (entities[slot] != 0) {
                listener.left(entities[slot], words[slot]);
            }
            entities[slot] = entity;
            words[slot] = word;
            listener.came(entity, word);
        }
    }

    private void shorten(SeenTable table, int chunks) {
        while (table.chunks.size() > chunks) {
            doubt(table.chunks.removeLast());
        }
    }

    private void doubt(SeenChunk chunk) {
        for (long entity : chunk.entities) {
            doubtful.accept(entity);
        }
    }
}
