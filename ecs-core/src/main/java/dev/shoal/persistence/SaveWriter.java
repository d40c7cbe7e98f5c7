package dev.shoal.persistence;

import dev.shoal.catalog.Revised;
import dev.shoal.catalog.Schema;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.io.Sliced;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.raw.Revision;
import dev.shoal.save.SaveBuilder;
import dev.shoal.save.TypeDescriptions;
import dev.shoal.save.VarintWriter;
import dev.shoal.state.ArrayStore;
import dev.shoal.state.FixedStore;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Pages;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Writes a state as a save's body, in the order that docs/saves.md gives. It can stop after any entity. */
public final class SaveWriter {
    /** Before a table's name, it names the constant that holds the table's hash. */
    static final String TABLE = "#table ";

    static final int SLICE_BYTES = 128 << 10;

    private final State state;
    private final Contents contents;

    /** What is written and not handed over yet. A row with a large collection makes many parts at once. */
    private final Deque<byte[]> parts = new ArrayDeque<>();

    private final VarintWriter out = new VarintWriter(parts::add);

    /** Those that are not all written. */
    private final Deque<Archetype> tables;

    private int nextRow;
    /** Rows of a table that have the same sparse components are saved as a table of their own, which ends here. */
    private int endRow;

    private boolean begun;
    private boolean ended;

    /** The contents must not change until the last slice is written. */
    SaveWriter(State state, Contents contents) {
        this.state = state;
        this.contents = contents;
        tables = contents.tables().list().stream()
                .filter(table -> contents.of(table.identity()).rows() > 0)
                .collect(Collectors.toCollection(ArrayDeque::new));
    }

    public static byte[] write(State state, Contents contents) {
        return writing(state, contents).finish();
    }

    public static Sliced<byte[]> writing(State state, Contents contents) {
        SaveWriter writer = new SaveWriter(state, contents);
        SaveBuilder save = new SaveBuilder();
        Sliced<byte[]> work = () -> writer.writeSlice(save::add) ? save.build() : null;
        return work.onClose(save::close);
    }

    /** Hands over about {@link #SLICE_BYTES} of the body, and returns whether that was its end. */
    boolean writeSlice(Consumer<byte[]> sink) {
        for (int bytes = 0; bytes < SLICE_BYTES; ) {
            if (!parts.isEmpty()) {
                bytes += parts.getFirst().length;
                sink.accept(parts.removeFirst());
            } else if (ended) {
                return true;
            } else if (!begun) {
                writeHead();
            } else if (!tables.isEmpty()) {
                writeRows(tables.getFirst());
            } else {
                writeEnd();
            }
        }
        return false;
    }

    private void writeHead() {
        begun = true;
        out.name(state.schema().game.name());
        out.accept(state.schema().game.ticksPerSecond());
        out.accept(state.seats().seats());
        writeConstants();
        out.accept(state.fixed(contents).size() + state.arrays().all().size());
        for (FixedStore fixed : state.fixed(contents)) {
            out.name(fixed.name());
            TypeDescriptions.write(fixed.store().layout().shape(), out);
            out.accept(fixed.store().rows());
            IntStream.range(0, fixed.store().rows())
                    .forEach(row -> state.stores().marshal().readRow(contents, fixed.store(), row, out));
        }
        state.arrays().all().forEach(this::writeArray);
        out.accept(state.schema().tableLayouts.size());
        for (Schema.Entry entry :
                state.schema().entries.subList(0, state.schema().tableLayouts.size())) {
            TypeDescriptions.write(entry.data.layout.shape(), out);
            writeIds(entry.kind == Kind.ENTITY_TYPE ? entry.parts : new int[0]);
        }
        long[] free = state.entities().index().freeHandles(contents);
        out.accept(state.entities().index().slotCount(contents));
        out.accept(free.length);
        LongStream.of(free).forEach(out);
    }

    private void writeEnd() {
        ended = true;
        out.accept(0);
        out.accept(state.shapeHash(contents));
        out.accept(state.checksum(contents));
        out.flush();
    }

    private void writeConstants() {
        Map<String, Integer> revisions = new LinkedHashMap<>();
        for (int i = 0; i < state.schema().revised.size(); i++) {
            revisions.put(state.schema().revised.get(i).key(), state.variables().revision(contents, i));
        }
        // So that a save of the first revision has the first release's bytes.
        revisions.remove(Revised.PREFIX, Revision.FIRST);
        out.accept(state.constants().all().size() + state.constants().dataHashes.size() + revisions.size());
        revisions.forEach((key, number) -> writeWordConstant(key, "number", number));
        state.constants().dataHashes.forEach((name, hash) -> writeWordConstant(TABLE + name, "hash", hash));
        state.setups().constants(contents).all().forEach((id, values) -> {
            DeclaredType<?> type = state.schema().entries.get(id).data;
            TypeDescriptions.write(type.layout.shape(), out);
            out.accept(values.size());
            WordBuffer words = new WordBuffer();
            values.forEach(value -> type.flattenAny(value, words));
            Arrays.stream(words.array, 0, words.size).forEach(out);
        });
    }

    private void writeArray(ArrayStore array) {
        out.name(array.name());
        TypeDescriptions.write(array.shape(), out);
        out.accept(1);
        out.accept(contents.of(array.store()).rows());
        array.elements(contents).forEach(out);
    }

    private void writeWordConstant(String name, String field, long word) {
        TypeDescriptions.write(StructType.of(name, new Member(field, Scalar.INT64)), out);
        out.accept(1);
        out.accept(word);
    }

    /** Goes on until a part is full or the saved table is done. */
    private void writeRows(Archetype table) {
        Pages identity = contents.of(table.identity());
        int[] types = table.typeIds(contents, nextRow);
        if (nextRow == endRow) {
            endRow += table.rowsAlike(contents, nextRow);
            out.accept(endRow - nextRow);
            writeIds(types);
        }
        do {
            int row = nextRow++;
            out.accept(identity.get(row, 0));
            out.accept(identity.get(row, 1));
            for (int type : types) {
                table.readValue(contents, row, type, out);
            }
        } while (nextRow < endRow && parts.isEmpty());
        if (nextRow == identity.rows()) {
            tables.removeFirst();
            nextRow = 0;
            endRow = 0;
        }
    }

    private void writeIds(int[] ids) {
        out.accept(ids.length);
        IntStream.of(ids).forEach(out::accept);
    }
}
