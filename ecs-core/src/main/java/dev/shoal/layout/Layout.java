package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How one declaration lies in a block: a column per leaf field, at an offset that is the same in every table. */
public final class Layout {
    /** The rows of a chunk, and so of each of its blocks. Checksums depend on it. */
    public static final int CHUNK_ROWS = 512;

    /** A cache line between columns, which would otherwise all compete for the same sets of the CPU's cache. */
    private static final int GAP_BYTES = 64;

    /** The distance between the axes of a vector of 64-bit words. */
    public static final int AXIS_STRIDE_BYTES = CHUNK_ROWS * Long.BYTES + GAP_BYTES;

    private final Kind kind;
    private final StructType shape;
    private final List<Leaf> leaves;
    private final int blockBytes;
    private final boolean ownsHeap;

    public Layout(Kind kind, StructType shape) {
        this.kind = kind;
        this.shape = shape;
        List<Leaf> placed = new ArrayList<>();
        this.blockBytes = place("", shape, 0, placed);
        this.leaves = List.copyOf(placed);
        this.ownsHeap = shape.ownsHeap();
    }

    /** The distance between neighbouring columns of one type, such as the axes of a vector. */
    public static int strideBytes(LeafType type) {
        return CHUNK_ROWS * type.sizeBytes() + GAP_BYTES;
    }

    public Kind kind() {
        return kind;
    }

    public String name() {
        return shape.name();
    }

    public StructType shape() {
        return shape;
    }

    public List<Leaf> leaves() {
        return leaves;
    }

    /** The position among the {@link #leaves} of a field's first, or -1 if there is no such field. */
    public int columnOf(String path) {
        return IntStream.range(0, leaves.size())
                .filter(column -> (leaves.get(column).path() + ".").startsWith(path + "."))
                .findFirst()
                .orElse(-1);
    }

    public boolean ownsHeap() {
        return ownsHeap;
    }

    public int blockBytes() {
        return blockBytes;
    }

    /** Covers the kind, the names, the types and their order. */
    public long hash() {
        return Hash.finish(shape.foldInto(Hash.of(kind.name())));
    }

    @Override
    public String toString() {
        return name();
    }

    private int place(String path, FieldType type, int offset, List<Leaf> placed) {
        return switch (type) {
            case LeafType leaf -> {
                placed.add(new Leaf(path, leaf, offset));
                yield offset + (kind == Kind.SINGLETON ? Long.BYTES : strideBytes(leaf));
            }
            case StructType struct -> {
                int next = offset;
                for (Member member : struct.members()) {
                    next = place(
                            path.isEmpty() ? member.name() : path + "." + member.name(), member.type(), next, placed);
                }
                yield next;
            }
            case FixedArrayType array -> repeat(path, array.element(), array.length(), offset, placed);
            case TextType _ ->
                repeat(path, Scalar.INT64, type.cells() - 1, place(path, Scalar.INT32, offset, placed), placed);
            case UnionType union ->
                repeat(path, Scalar.INT64, type.cells() - 1, place(path, union.tag(), offset, placed), placed);
            case BitsType _ -> repeat(path, Scalar.INT64, type.cells(), offset, placed);
            case HeapType _ -> place(path, Scalar.INT32, offset, placed);
        };
    }

    private int repeat(String path, FieldType type, int count, int offset, List<Leaf> placed) {
        int next = offset;
        for (int i = 0; i < count; i++) {
            next = place(path + "[" + i + "]", type, next, placed);
        }
        return next;
    }
}
