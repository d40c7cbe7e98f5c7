package dev.shoal.physics.scene;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.StateView;
import dev.shoal.layout.Member;
import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.broadphase.SlotTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of some fields of one component, with a <i>row</i> for each entity: its bits, and then the fields' raw words. It reads
 * only the chunks whose version has changed, so a rollback is to it like any other change.
 */
public final class Mirror {
    private static final int ROW_OVERHEAD_BYTES = 48;

    private final StateView state;
    private final Class<?> component;
    private final int[] columns;
    private final long[][] words;
    private final SlotTable<Entry> entries;
    private final List<Chunk> chunks = new ArrayList<>();
    private final BitSet staleChunks = new BitSet();
    private final BitSet writtenChunks = new BitSet();

    /** The slots that were in stale chunks and have not been found again. */
    private final BitSet missing = new BitSet();

    private static final class Entry {
        /** Its first word is zero while no entity in this slot has the component. */
        final long[] row;

        int chunk;

        Entry(int length) {
            row = new long[length];
        }
    }

    private static final class Chunk {
        final IntList slots = new IntList();
        long version;
    }

    /** A field is named as a whole, such as {@code at}, or by one column, such as {@code motor.speed}. */
    Mirror(StateView state, Class<?> component, List<String> fields, LongConsumer charge) {
        this.state = state;
        this.component = component;
        ComponentChunks source = state.chunks(component);
        columns =
                fields.stream().flatMapToInt(field -> columnsOf(source, field)).toArray();
        words = new long[1 + columns.length][ComponentChunks.MAX_ROWS];
        entries = new SlotTable<>(_ -> {
            charge.accept(ROW_OVERHEAD_BYTES + (long) Long.BYTES * words.length);
            return new Entry(words.length);
        });
    }

    /** Null if the entity in a slot lacks the component. */
    public long @Nullable [] row(int slot) {
        Entry entry = entries.find(slot);
        return entry == null || entry.row[0] == 0 ? null : entry.row;
    }

    boolean has(int slot) {
        return row(slot) != null;
    }

    /** Adds a slot's row, or that it has none, to a hash. */
    long hash(long seed, int slot) {
        long[] row = row(slot);
        long hash = seed + 1;
        for (int word = 0; row != null && word < row.length; word++) {
            hash = Words.mix(hash, row[word]);
        }
        return hash;
    }

    /** Brings it up to date, and adds the slots whose rows have come, gone or changed to a set. */
    void refresh(BitSet changed) {
        ComponentChunks source = state.chunks(component);
        int count = source.count();
        while (chunks.size() < count) {
            chunks.add(new Chunk());
        }
        for (int number = 0; number < chunks.size(); number++) {
            Chunk chunk = chunks.get(number);
            long version = number < count ? source.version(number) : 0;
            if (version != chunk.version) {
                chunk.version = version;
                staleChunks.set(number, number < count);
                for (int i = 0; i < chunk.slots.size(); i++) {
                    missing.set(chunk.slots.get(i));
                }
                chunk.slots.truncate(0);
            }
        }
        for (int number = staleChunks.nextSetBit(0); number >= 0; number = staleChunks.nextSetBit(number + 1)) {
            read(source, number, changed);
        }
        for (int slot = missing.nextSetBit(0); slot >= 0; slot = missing.nextSetBit(slot + 1)) {
            entries.get(slot).row[0] = 0;
            changed.set(slot);
        }
        staleChunks.clear();
        missing.clear();
    }

    /** Notes that a row was changed here, and must go back to the state. */
    void markWritten(int slot) {
        writtenChunks.set(entries.get(slot).chunk);
    }

    /** Writes a range of each row's words to the state, for the chunks in which a row was marked. */
    void flush(int fromWord, int toWord) {
        for (int number = writtenChunks.nextSetBit(0); number >= 0; number = writtenChunks.nextSetBit(number + 1)) {
            ComponentChunks target = state.chunks(component);
            Chunk chunk = chunks.get(number);
            for (int i = 0; i < chunk.slots.size(); i++) {
                long[] row = entries.get(chunk.slots.get(i)).row;
                for (int word = fromWord; word < toWord; word++) {
                    words[word][i] = row[word];
                }
            }
            for (int word = fromWord; word < toWord; word++) {
                target.write(number, columns[word - 1], words[word]);
            }
            chunk.version = target.version(number);
        }
        writtenChunks.clear();
    }

    private void read(ComponentChunks source, int number, BitSet changed) {
        source.entities(number, words[0]);
        for (int word = 1; word < words.length; word++) {
            source.read(number, columns[word - 1], words[word]);
        }
        for (int i = 0, rows = source.rows(number); i < rows; i++) {
            int slot = Words.slot(words[0][i]);
            Entry entry = entries.get(slot);
            long differences = 0;
            for (int word = 0; word < words.length; word++) {
                differences |= entry.row[word] ^ words[word][i];
                entry.row[word] = words[word][i];
            }
            if (differences != 0) {
                changed.set(slot);
            }
            entry.chunk = number;
            chunks.get(number).slots.add(slot);
            missing.clear(slot);
        }
    }

    private static IntStream columnsOf(ComponentChunks source, String field) {
        int first = 0;
        for (Member member : source.fields().members()) {
            if (member.name().equals(field)) {
                return IntStream.range(first, first + member.type().cells());
            }
            first += member.type().cells();
        }
        return IntStream.of(source.column(field));
    }
}
