package dev.shoal.relations;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Leaf;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.raw.Hash;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Store;

/**
 * Where a component keeps a {@link Pose}.
 *
 * @param at the first column of the position
 * @param turn the first column of the turn, or -1 if it has none
 */
record PoseColumns(Schema.Entry component, int axes, int at, int turn) {
    private static final Quat ZEROS = new Quat(0, 0, 0, 0);

    /** {@code prefix} comes before the names of the two fields. */
    static PoseColumns of(Schema.Entry component, String prefix, int axes) {
        Layout layout = component.data.layout;
        return new PoseColumns(component, axes, layout.columnOf(prefix + "at"), layout.columnOf(prefix + "turn"));
    }

    Pose read(Archetype table, int row) {
        Store store = storeIn(table);
        Vec3 position = new Vec3(store.get(row, at), store.get(row, at + 1), axes == 2 ? 0 : store.get(row, at + 2));
        if (turn < 0 || axes == 2) {
            return new Pose(position, new Fix(turn < 0 ? 0 : store.get(row, turn)), Quat.IDENTITY);
        }
        Quat stored = new Quat(
                store.get(row, turn), store.get(row, turn + 1), store.get(row, turn + 2), store.get(row, turn + 3));
        return new Pose(position, Fix.ZERO, stored.equals(ZEROS) ? Quat.IDENTITY : stored);
    }

    /** Writes only the words that differ, so that a snapshot copies no block in vain. Returns whether any did. */
    boolean write(Archetype table, int row, Pose pose) {
        Store store = storeIn(table);
        boolean changed = set(store, row, at, pose.at().rawX());
        changed |= set(store, row, at + 1, pose.at().rawY());
        if (axes == 2) {
            return (turn >= 0 && set(store, row, turn, pose.angle().raw())) || changed;
        }
        changed |= set(store, row, at + 2, pose.at().rawZ());
        if (turn >= 0) {
            changed |= set(store, row, turn, pose.turn().rawX());
            changed |= set(store, row, turn + 1, pose.turn().rawY());
            changed |= set(store, row, turn + 2, pose.turn().rawZ());
            changed |= set(store, row, turn + 3, pose.turn().rawW());
        }
        return changed;
    }

    /** A hash of a row's pose, which is never zero. */
    long hash(Archetype table, int row) {
        Store store = storeIn(table);
        long hash = Hash.GOLDEN;
        for (int axis = 0; axis < axes; axis++) {
            hash = Hash.fold(hash, store.get(row, at + axis));
        }
        for (int word = 0; turn >= 0 && word < (axes == 2 ? 1 : 4); word++) {
            hash = Hash.fold(hash, store.get(row, turn + word));
        }
        return Hash.finish(hash) | 1;
    }

    private boolean set(Store store, int row, int column, long word) {
        if (store.get(row, column) == word) {
            return false;
        }
        Leaf leaf = component.data.layout.leaves().get(column);
        if (!leaf.type().holds(word)) {
            throw new ArithmeticException(
                    component + "." + leaf.path() + " is @Narrow, and cannot hold " + new Fix(word));
        }
        store.set(row, column, word);
        return true;
    }

    private Store storeIn(Archetype table) {
        return requireNonNull(table.store(component.id));
    }
}
