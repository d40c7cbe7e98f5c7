package dev.shoal.runtime;

import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.StructType;
import dev.shoal.raw.Hash;
import java.util.List;

/** A declaration: its layout, and how its heap values become words. The processor writes a subclass for each. */
public abstract class DataType<T> {
    /** Changes when code from an older processor can no longer run. */
    public static final int GENERATED_FORMAT = 1;

    final Class<T> type;
    final Layout layout;
    final int leaves;
    final long nameHash;

    protected DataType(int format, Class<T> type, Kind kind, StructType shape) {
        if (format != GENERATED_FORMAT) {
            throw new IllegalStateException(
                    type.getName()
                            + " was processed by another version of ecs-codegen. Rebuild it with the version that matches ecs-core.");
        }
        this.type = type;
        this.layout = new Layout(kind, shape);
        this.leaves = layout.leaves().size();
        this.nameHash = Hash.of(shape.name());
    }

    /** Puts a word per leaf; for an entity type, those of its {@link #parts} in turn. */
    public abstract void flatten(T value, Words words);

    /** The reverse of {@link #flatten}. Entity types have none. */
    public T inflate(Words words) {
        throw new UnsupportedOperationException(layout + " is not read back as one value");
    }

    /** An entity type's components. */
    protected List<DataType<?>> parts() {
        return List.of();
    }

    /** The entity types that an entity type extends. */
    protected List<DataType<?>> ancestors() {
        return List.of();
    }

    /** An entity type's capacity hint. */
    protected int capacity() {
        return 0;
    }

    final void flattenAny(Object value, Words words) {
        flatten(type.cast(value), words);
    }

    @Override
    public final String toString() {
        return layout.name();
    }
}
