package dev.shoal.runtime;

import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.ValueCodec;
import dev.shoal.codec.WordBuffer;
import dev.shoal.data.Ref;
import dev.shoal.layout.Control;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.IntFunction;

/** A declaration: its layout, and how its heap values become words. The processor writes a subclass for each. */
public abstract class DataType<T> extends Codec<T> {
    final DeclaredType<T> declaration;

    protected DataType(Class<T> type, Kind kind, StructType shape) {
        declaration = new Adapter(type, new Layout(kind, shape));
    }

    /** An entity type flattens to its {@link #parts} in turn, and does not inflate. */
    @Override
    public T inflate(Words words) {
        throw new UnsupportedOperationException(declaration.layout + " is not read back as one value");
    }

    /**
     * Writes a value straight into a row. {@code blocks} gives the block of each of an entity type's {@link #parts}, and a
     * component takes the one at {@code part}.
     *
     * @return false if the value must go through {@link #flatten} instead
     */
    public boolean write(T value, IntFunction<MemorySegment> blocks, int part, int row) {
        return false;
    }

    /** Whether it is a {@code @Sparse} component. */
    protected boolean isSparse() {
        return false;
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

    /** Each former name as {@code Owner.former=present}. A declaration's own has no owner before the dot. */
    protected List<String> renames() {
        return List.of();
    }

    /** The reference to a table's row, or none if it has no key. */
    protected Ref<T> key(T row) {
        return Ref.none();
    }

    /** What its fields declare beyond their types. */
    protected List<Control> controls() {
        return List.of();
    }

    /** What it asks of the world, beyond storing its fields. */
    protected List<Trait> traits() {
        return List.of();
    }

    @Override
    final ValueCodec<T> unwrap() {
        return declaration;
    }

    static List<DeclaredType<?>> declarationsOf(List<DataType<?>> types) {
        return types.stream().<DeclaredType<?>>map(type -> type.declaration).toList();
    }

    @Override
    public final String toString() {
        return declaration.toString();
    }

    private final class Adapter extends DeclaredType<T> {
        Adapter(Class<T> type, Layout layout) {
            super(type, layout);
        }

        @Override
        public void flatten(T value, WordBuffer words) {
            DataType.this.flatten(value, Words.of(words));
        }

        @Override
        public T inflate(WordBuffer words) {
            return DataType.this.inflate(Words.of(words));
        }

        @Override
        public List<DeclaredType<?>> parts() {
            return declarationsOf(DataType.this.parts());
        }

        @Override
        public List<DeclaredType<?>> ancestors() {
            return declarationsOf(DataType.this.ancestors());
        }

        @Override
        public boolean write(T value, IntFunction<MemorySegment> blocks, int row) {
            return DataType.this.write(value, blocks, 0, row);
        }

        @Override
        public boolean isSparse() {
            return DataType.this.isSparse();
        }

        @Override
        public int capacity() {
            return DataType.this.capacity();
        }

        @Override
        public List<String> renames() {
            return DataType.this.renames();
        }

        @Override
        public Ref<T> key(T row) {
            return DataType.this.key(row);
        }

        @Override
        public List<Control> controls() {
            return DataType.this.controls();
        }

        @Override
        public List<Trait> traits() {
            return DataType.this.traits();
        }
    }
}
