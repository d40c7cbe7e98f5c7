package dev.shoal.runtime;

import dev.shoal.layout.Layout;
import dev.shoal.layout.Leaf;
import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.storage.Pages;
import dev.shoal.storage.Store;
import dev.shoal.storage.Table;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A state as canonical little-endian bytes: a header, the fixed stores, the free handles, each table that has rows,
 * and the state's checksum. Rows are stored column by column.
 */
final class StateBytes {
    private static final int MAGIC = 0x4C414853;
    private static final int VERSION = 1;

    private final State state;
    private final ByteBuffer in;
    private final BitSet takenSlots = new BitSet();
    private int slotCount;

    private StateBytes(State state, byte[] bytes) {
        this.state = state;
        this.in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] write(State state, Contents contents) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        put(out, MAGIC, 4);
        put(out, VERSION, 4);
        put(out, state.schema.hash, 8);
        put(out, state.constants.hash, 8);
        for (State.Fixed fixed : state.fixed) {
            putRows(out, fixed.layout(), contents.of(fixed.store()));
        }
        long[] free = state.index.freeHandles(contents);
        put(out, state.index.slotCount(contents), 4);
        put(out, free.length, 4);
        LongStream.of(free).forEach(handle -> put(out, handle, 8));
        for (Table table : state.tables.sorted()) {
            if (contents.of(table.identity()).rows() > 0) {
                putTable(out, state, contents, table);
            }
        }
        put(out, 0, 4);
        put(out, state.checksum(contents), 8);
        return out.toByteArray();
    }

    /** Leaves the state in pieces if it throws, so the caller keeps a capture. */
    static void read(State state, byte[] bytes) {
        try {
            new StateBytes(state, bytes).read();
        } catch (BufferUnderflowException _) {
            throw refusal("they end too soon");
        }
    }

    private static void putTable(ByteArrayOutputStream out, State state, Contents contents, Table table) {
        Pages identity = contents.of(table.identity());
        put(out, identity.rows(), 4);
        put(out, table.typeIds().length, 4);
        IntStream.of(table.typeIds()).forEach(type -> put(out, type, 4));
        for (int row = 0; row < identity.rows(); row++) {
            put(out, identity.get(row, 0), 8);
            put(out, identity.get(row, 1), 8);
        }
        for (int type : table.typeIds()) {
            Store store = table.store(type);
            if (store != null) {
                putRows(out, state.schema.tableLayouts.get(type), contents.of(store));
            }
        }
    }

    private static void putRows(ByteArrayOutputStream out, Layout layout, Pages pages) {
        for (int leaf = 0; leaf < pages.leaves(); leaf++) {
            for (int row = 0; row < pages.rows(); row++) {
                put(out, pages.get(row, leaf), layout.leaves().get(leaf).type().sizeBytes());
            }
        }
    }

    private static void put(ByteArrayOutputStream out, long word, int sizeBytes) {
        for (int i = 0; i < sizeBytes; i++) {
            out.write((int) (word >> (8 * i)));
        }
    }

    private void read() {
        require(in.getInt() == MAGIC, "they are not a Shoal state");
        int version = in.getInt();
        require(version == VERSION, "their format is version " + version + ", and this library reads " + VERSION);
        require(in.getLong() == state.schema.hash, "they are of another schema or tick rate");
        require(in.getLong() == state.constants.hash, "they are of a world with other seats, config or setup");
        for (Table table : state.tables.sorted()) {
            table.resize(0);
        }
        for (State.Fixed fixed : state.fixed) {
            readRows(fixed.layout(), fixed.store());
        }
        slotCount = in.getInt();
        require(slotCount >= 0 && slotCount <= EntityIndex.MAX_SLOTS, "the number of entities is out of range");
        long[] free = new long[count(8)];
        Arrays.setAll(free, _ -> handle());
        state.index.reset(slotCount, free);
        for (int rows = count(16); rows > 0; rows = count(16)) {
            readTable(rows);
        }
        require(in.getLong() == state.checksum(state.stores), "their checksum does not match");
        require(!in.hasRemaining(), "more bytes follow the state");
    }

    private void readTable(int rows) {
        BitSet types = new BitSet();
        for (int left = count(4); left > 0; left--) {
            int type = in.getInt();
            require(type >= 0 && type < state.schema.tableLayouts.size(), "a table has an unknown component");
            types.set(type);
        }
        Table table = state.tables.of(types);
        require(table.grow(rows) == 0, "a table comes twice");
        for (int row = 0; row < rows; row++) {
            long entity = handle();
            table.identify(row, entity, in.getLong());
            state.index.place(entity, table, row);
        }
        for (int type : table.typeIds()) {
            Store store = table.store(type);
            if (store != null) {
                readRows(state.schema.tableLayouts.get(type), store);
            }
        }
    }

    private void readRows(Layout layout, Store store) {
        for (int index = 0; index < store.leaves(); index++) {
            Leaf leaf = layout.leaves().get(index);
            int spare = Long.SIZE - 8 * leaf.type().sizeBytes();
            for (int row = 0; row < store.rows(); row++) {
                long word = 0;
                for (int bit = spare; bit < Long.SIZE; bit += 8) {
                    word |= (in.get() & 0xFFL) << bit;
                }
                word = leaf.type().signed() ? word >> spare : word >>> spare;
                if (!leaf.type().holds(word)) {
                    throw refusal(layout + "." + leaf.path() + " cannot hold " + word);
                }
                store.set(row, index, word);
            }
        }
    }

    private long handle() {
        long entity = in.getLong();
        int slot = EntityIndex.slotOf(entity);
        require(
                slot >= 0
                        && slot < slotCount
                        && entity >>> 32 != 0
                        && entity >>> 32 <= EntityIndex.MAX_GENERATION
                        && !takenSlots.get(slot),
                "an entity is invalid or comes twice");
        takenSlots.set(slot);
        return entity;
    }

    /** A number of items, all of which must fit in the bytes that are left. */
    private int count(int itemBytes) {
        int count = in.getInt();
        require(count >= 0 && count <= in.remaining() / itemBytes, "they end too soon");
        return count;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw refusal(otherwise);
        }
    }

    private static IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException("These bytes cannot be loaded: " + reason);
    }
}
