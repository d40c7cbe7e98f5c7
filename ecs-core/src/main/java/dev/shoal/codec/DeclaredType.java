package dev.shoal.codec;

import dev.shoal.data.Ref;
import dev.shoal.layout.Control;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Trait;
import dev.shoal.raw.Hash;
import dev.shoal.storage.HandleMap;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A declaration: its layout, and how its heap values become words. An entity type flattens to its parts in turn, and does not inflate. */
public abstract class DeclaredType<T> extends ValueCodec<T> {

    public final Class<T> type;
    public final Layout layout;
    public final HandleMap handles;
    public final int leaves;
    public final long nameHash;
    private final boolean mutable;

    protected DeclaredType(Class<T> type, Layout layout) {
        this.type = type;
        this.layout = layout;
        this.handles = new HandleMap(layout.shape());
        this.leaves = layout.leaves().size();
        this.nameHash = Hash.of(layout.name());
        this.mutable = !type.isRecord() || Prototype.isMutable(layout.shape());
    }

    /** As {@code runtime.DataType.write}, from the first part on. */
    public abstract boolean write(T value, IntFunction<MemorySegment> blocks, int row);

    /** Whether it is a component that is kept outside the tables. */
    public abstract boolean isSparse();

    /** An entity type's components. */
    public abstract List<DeclaredType<?>> parts();

    /** The entity types that an entity type extends. */
    public abstract List<DeclaredType<?>> ancestors();

    /** An entity type's capacity hint. */
    public abstract int capacity();

    /** Each former name as {@code Owner.former=present}. A declaration's own has no owner before the dot. */
    public abstract List<String> renames();

    /** The reference to a table's row, or none if it has no key. */
    public abstract Ref<T> key(T row);

    /** What its fields declare beyond their types. */
    public abstract List<Control> controls();

    public abstract List<Trait> traits();

    /** Null unless the words make a value that can be stored. They come from another peer, so may be anything. */
    public final @Nullable T inflateUntrusted(WordBuffer words) {
        try {
            T value = inflate(words);
            flatten(value, words.cleared());
            return value;
        } catch (VirtualMachineError | LinkageError local) {
            // Other peers may accept the same words, so to discard them here would be a desync.
            throw local;
        } catch (Throwable _) {
            return null;
        }
    }

    /** Today's name for each {@code Owner.former}, in a map that may be changed. */
    public static Map<String, String> renamesOf(List<DeclaredType<?>> types) {
        Map<String, String> renames = new HashMap<>();
        types.stream()
                .flatMap(type -> type.renames().stream())
                .forEach(rename -> renames.put(
                        rename.substring(0, rename.lastIndexOf('=')), rename.substring(rename.lastIndexOf('=') + 1)));
        return renames;
    }

    /** The length of the value's stream at which {@code words} stands. */
    public final int length(WordBuffer words) {
        return handles.skip(words.array, words.position) - words.position;
    }

    /** Whether a heap value can be changed, so that one must never be shared. */
    public final boolean isMutable() {
        return mutable;
    }

    public final boolean writeAny(Object value, IntFunction<MemorySegment> blocks, int row) {
        return write(type.cast(value), blocks, row);
    }

    public final void flattenAny(Object value, WordBuffer words) {
        flatten(type.cast(value), words);
    }

    @Override
    public final String toString() {
        return layout.name();
    }
}
