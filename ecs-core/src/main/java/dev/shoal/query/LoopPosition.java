package dev.shoal.query;

import static java.util.Objects.requireNonNull;

import dev.shoal.layout.Layout;
import dev.shoal.scratch.Scratch;
import dev.shoal.state.OriginKeys;
import dev.shoal.state.ViewValidity;
import dev.shoal.storage.Archetype;
import dev.shoal.world.Chunk;
import dev.shoal.world.Entity;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The chunk at which one thread stands in one system's loop. */
public abstract class LoopPosition implements Chunk {
    private final MatchingTables selection;
    private final Scratch scratch;
    private final ViewValidity validity =
            new ViewValidity("it was kept past its call. Keep the Entity, or a copy from get().");
    /** Where in their block the chunk's entities are. Null if the filter takes whole tables. */
    private int @Nullable [] selected;

    private @Nullable Archetype table;
    private int block;
    private int rows;
    private int firstIndex;

    /** The row whose entity causes spawns and events, or -1. */
    private int causeRow = -1;

    private int failedRow;
    private long chunksEntered;
    private long chunksInLanes;

    protected LoopPosition(MatchingTables selection, Scratch scratch) {
        this.selection = selection;
        this.scratch = scratch;
        selected = selection.selectsRows() ? new int[Layout.CHUNK_ROWS] : null;
    }

    @Override
    public int size() {
        table();
        return rows;
    }

    @Override
    public Entity entity(int row) {
        return new Entity(
                Archetype.entityIn(table().identity().read(block), rowInBlock(Objects.checkIndex(row, rows))));
    }

    /** Where in its block the chunk's entity at an index is. */
    public int rowInBlock(int index) {
        return selected == null ? index : selected[index];
    }

    /** Whether it may skip rows of a block. */
    public final boolean selectsRows() {
        return selected != null;
    }

    /** Fills a copy with the values of the chunk's entities. */
    public final MemorySegment gather(CompactBlock copy) {
        return copy.gather(table(), block, requireNonNull(selected), rows);
    }

    /** Whether the chunk's entities are the first rows of their block, with no gap. */
    public final boolean isContiguous() {
        return rowInBlock(rows - 1) == rows - 1;
    }

    /** The number of entities that the loop has before this chunk. */
    public int firstIndex() {
        return firstIndex;
    }

    /** Makes a row's entity the cause of what is spawned and emitted next. */
    public void blame(int row) {
        causeRow = row;
    }

    public void failedAt(int row) {
        failedRow = row;
    }

    public final void enter(ChunkList chunks, int chunk) {
        table = chunks.table(chunk);
        block = chunks.block(chunk);
        rows = chunks.rows(chunk);
        firstIndex = chunks.firstIndex(chunk);
        RowMask mask = chunks.mask(chunk);
        if (mask != null) {
            mask.list(requireNonNull(selected));
        }
        failedRow = 0;
        chunksEntered++;
    }

    /** Enters the sorted rows from a position on, as far as they lie in one chunk. */
    public final void enter(ChunkList chunks, SortedRows sorted, int position) {
        int chunk = sorted.chunkAt(position);
        selected = selected == null ? new int[Layout.CHUNK_ROWS] : selected;
        table = chunks.table(chunk);
        block = chunks.block(chunk);
        firstIndex = position;
        for (rows = 0; position + rows < sorted.size() && sorted.chunkAt(position + rows) == chunk; rows++) {
            selected[rows] = sorted.rowInBlockAt(position + rows);
        }
        failedRow = 0;
    }

    public final void leave() {
        table = null;
        causeRow = -1;
        validity.renew();
        scratch.release();
    }

    public final MatchingTables selection() {
        return selection;
    }

    public final Scratch scratch() {
        return scratch;
    }

    /** The validity of the views of this chunk. */
    public final ViewValidity validity() {
        return validity;
    }

    public final Archetype table() {
        if (table == null) {
            throw new IllegalStateException("This chunk, or its columns, was kept past its call");
        }
        return table;
    }

    public final int firstRow() {
        return block * Layout.CHUNK_ROWS;
    }

    public final Entity failedEntity() {
        return entity(failedRow);
    }

    public final Entity blamed() {
        return causeRow < 0 ? Entity.NONE : entity(causeRow);
    }

    public final long cause() {
        return causeRow < 0
                ? OriginKeys.NO_CAUSE
                : Archetype.originIn(table().identity().read(block), rowInBlock(causeRow));
    }

    public final void countChunkInLanes() {
        chunksInLanes++;
    }

    public final long chunksInLanes() {
        return chunksInLanes;
    }

    public final long chunksEntered() {
        return chunksEntered;
    }
}
