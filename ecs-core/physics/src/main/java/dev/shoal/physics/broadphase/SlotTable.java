package dev.shoal.physics.broadphase;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Objects by the slots of their entities. */
public final class SlotTable<T> {
    private final List<@Nullable T> items = new ArrayList<>();
    private final IntFunction<T> make;

    public SlotTable(IntFunction<T> make) {
        this.make = make;
    }

    /** Null if none was made. */
    public @Nullable T find(int slot) {
        return slot >= 0 && slot < items.size() ? items.get(slot) : null;
    }

    /** Makes it at its first use. */
    public T get(int slot) {
        T item = find(slot);
        return item == null ? add(slot) : item;
    }

    public Stream<T> stream() {
        return items.stream().flatMap(Stream::ofNullable);
    }

    private T add(int slot) {
        while (items.size() <= slot) {
            items.add(null);
        }
        T item = make.apply(slot);
        items.set(slot, item);
        return item;
    }
}
