package dev.shoal.runtime;

import static java.util.Objects.requireNonNull;

import dev.shoal.column.ColumnMut;
import dev.shoal.engine.SystemScope;
import dev.shoal.layout.Layout;
import dev.shoal.query.CompactBlock;
import dev.shoal.query.LoopPosition;
import dev.shoal.scratch.ColumnType;
import dev.shoal.storage.Pages;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Where one thread stands in one system's loop. */
public final class Loop extends LoopPosition {
    private final SystemScope scope;
    private final Registers registers = new Registers(this);
    private final List<Place> places = new ArrayList<>();
    /** Whether the generated code goes from row to row itself, and so never needs copies. */
    private final boolean seeksRows;

    Loop(SystemScope scope, Filter filter, boolean seeksRows) {
        super(scope.turn().loop().select(filter), scope.scratch());
        this.scope = scope;
        this.seeksRows = seeksRows;
    }

    /** A place that follows the loop from chunk to chunk. */
    public Place place(DataType<?> component, boolean writes) {
        Place place = Place.live(scope, component, writes, validity());
        if (!seeksRows && selectsRows() && place.entry.data.leaves > 0) {
            place.copy = new CompactBlock(place.stores, place.entry.id, place.entry.data.layout);
        }
        if (!seeksRows || !place.entry.sparse) {
            places.add(place);
        }
        return place;
    }

    /** Points the place of a sparse component at the chunk's entity at an index. */
    public Place seek(Place place, int index) {
        return place.point(table(), firstRow() + rowInBlock(index));
    }

    @Override
    public int rowInBlock(int index) {
        return super.rowInBlock(index);
    }

    @Override
    public int size() {
        return super.size();
    }

    @Override
    public Entity entity(int row) {
        return super.entity(row);
    }

    @Override
    public int firstIndex() {
        return super.firstIndex();
    }

    public Registers registers() {
        return registers;
    }

    @Override
    public void blame(int row) {
        super.blame(row);
    }

    @Override
    public void failedAt(int row) {
        super.failedAt(row);
    }

    boolean isHeard() {
        return scope.isHeard();
    }

    /** Points the places at the chunk that has just been entered, and calls the write hook once for all of its rows. */
    void pointPlaces() {
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i).point(table(), firstRow() + (seeksRows ? 0 : rowInBlock(0)));
            if (place.copy != null && place.isPresent() && (place.entry.sparse || !isContiguous())) {
                place.memory = gather(place.copy);
                place.store = null;
            } else if (place.store != null) {
                place.store.writeColumns(Pages.blockOf(firstRow()));
            }
        }
    }

    /** Writes back the copies that the chunk's job has worked on. */
    void scatterPlaces() {
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            if (place.writes && place.copy != null) {
                place.copy.scatter();
            }
        }
    }

    /** Throws if the code was generated before a component became sparse, and cannot run on copies. */
    void requireCurrent(SystemType system, boolean mayCopy) {
        for (Place place : places) {
            if (place.entry.sparse && !selection().requires(place.entry.id)) {
                throw outdated(system);
            }
        }
        if (selectsRows() && !seeksRows && !mayCopy) {
            throw outdated(system);
        }
    }

    private static IllegalStateException outdated(SystemType system) {
        return new IllegalStateException(system.type().getName()
                + " was compiled before one of its components became @Sparse. Compile it again.");
    }

    <T> ColumnMut<T> column(Place place, int offset, ColumnType<T> type) {
        return scratch()
                .wrap(type, requireNonNull(place.memory), offset, Layout.AXIS_STRIDE_BYTES, size(), place.writes);
    }

    Place row(Place place, int row) {
        place.row = firstRow() + Objects.checkIndex(row, size());
        return place;
    }
}
