package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Named fields, in the order of their columns. */
public record StructType(String name, List<Member> members) implements FieldType {
    public static final StructType VEC2 = axes("Vec2", Scalar.FIX, "x", "y");
    public static final StructType VEC3 = axes("Vec3", Scalar.FIX, "x", "y", "z");
    public static final StructType QUAT = axes("Quat", Scalar.FIX, "x", "y", "z", "w");
    public static final StructType VEC2I = axes("Vec2i", Scalar.INT32, "x", "y");
    public static final StructType VEC3I = axes("Vec3i", Scalar.INT32, "x", "y", "z");

    public static final StructType VEC2F = axes("Vec2f", Scalar.FLOAT32, "x", "y");
    public static final StructType VEC3F = axes("Vec3f", Scalar.FLOAT32, "x", "y", "z");
    public static final StructType QUATF = axes("Quatf", Scalar.FLOAT32, "x", "y", "z", "w");
    public static final StructType SHAPE2 = new StructType(
            "Shape2",
            Stream.concat(
                            Stream.of(new Member("count", Scalar.INT64), new Member("radius", Scalar.FIX)),
                            IntStream.range(0, 8).mapToObj(corner -> new Member("c" + corner, Scalar.INT64)))
                    .toList());
    public static final StructType SHAPE3 =
            axes("Shape3", Scalar.FIX, "halfX", "halfY", "halfZ", "radius", "turnX", "turnY", "turnZ", "turnW");
    public static final StructType COLLIDER = of(
            "Collider",
            new Member("layers", Scalar.INT32),
            new Member("mask", Scalar.INT32),
            new Member("trigger", Scalar.BOOLEAN));

    public StructType {
        members = List.copyOf(members);
    }

    public static StructType of(String name, Member... members) {
        return new StructType(name, List.of(members));
    }

    /** The type of a field such as {@code at}, or of one within structs such as {@code at.x}. */
    public Optional<FieldType> typeAt(String path) {
        String[] steps = path.split("\\.", 2);
        return members.stream()
                .filter(member -> member.name().equals(steps[0]))
                .findFirst()
                .map(Member::type)
                .flatMap(type -> steps.length == 1
                        ? Optional.of(type)
                        : type instanceof StructType inner ? inner.typeAt(steps[1]) : Optional.empty());
    }

    /** The same struct with each {@link Scalar#FIX} member as a {@link Scalar#NARROW_FIX}. */
    public StructType narrowed() {
        return replacing(Scalar.FIX, Scalar.NARROW_FIX);
    }

    /** Undoes {@link #narrowed}. */
    public StructType widened() {
        return replacing(Scalar.NARROW_FIX, Scalar.FIX);
    }

    @Override
    public long foldInto(long hash) {
        long folded = Hash.fold(Hash.fold(hash, "struct " + name), members.size());
        for (Member member : members) {
            folded = member.type().foldInto(Hash.fold(folded, member.name()));
        }
        return folded;
    }

    private StructType replacing(Scalar old, Scalar replacement) {
        return new StructType(
                name,
                members.stream()
                        .map(member -> member.type() == old ? new Member(member.name(), replacement) : member)
                        .toList());
    }

    private static StructType axes(String name, Scalar type, String... axes) {
        return new StructType(
                name, Stream.of(axes).map(axis -> new Member(axis, type)).toList());
    }
}
