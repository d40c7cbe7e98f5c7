package dev.shoal.physics.scene;

import dev.shoal.world.Entity;
import java.util.Collections;
import java.util.List;

/** What physics makes of the entity in one slot. The object serves each entity that takes the slot. */
public abstract class Slotted {
    public final int slot;

    /** The entity's bits, or zero while the object is out of use. */
    public long entity;

    /** See {@link Mirror}. */
    public long[] row = {};

    Slotted(int slot) {
        this.slot = slot;
    }

    /** An error about this entity. */
    public final IllegalArgumentException refusal(String what) {
        return new IllegalArgumentException("Physics cannot use " + new Entity(entity) + ": " + what);
    }

    /** Adds an item to a list that is in the order of slots. */
    static <T extends Slotted> void attach(List<T> list, T item) {
        list.add(-search(list, item) - 1, item);
    }

    static <T extends Slotted> void detach(List<T> list, T item) {
        list.remove(search(list, item));
    }

    private static <T extends Slotted> int search(List<T> list, T item) {
        return Collections.binarySearch(list, item, (a, b) -> Integer.compare(a.slot, b.slot));
    }
}
