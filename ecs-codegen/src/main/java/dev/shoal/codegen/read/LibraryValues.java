package dev.shoal.codegen.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.shoal.codegen.model.Value;
import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Shape3;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.math.Attribute;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.math.Vec3;
import dev.shoal.math.Vec3i;
import dev.shoal.world.Entity;
import dev.shoal.world.TickTimer;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The types that a world stores with no annotation of the user's. */
final class LibraryValues {
    private static final Value LONG = new Value.Primitive(TypeName.LONG, Scalar.INT64);
    private static final Value INT = new Value.Primitive(TypeName.INT, Scalar.INT32);
    private static final Value.Composite FIX = record(Fix.class, Scalar.FIX, LONG, "raw");

    private static final List<Value.Composite> COMPOSITES = List.of(
            FIX,
            record(Entity.class, Scalar.ENTITY, LONG, "bits"),
            record(Vec2.class, StructType.VEC2, LONG, "rawX", "rawY"),
            record(Vec3.class, StructType.VEC3, LONG, "rawX", "rawY", "rawZ"),
            record(Quat.class, StructType.QUAT, LONG, "rawX", "rawY", "rawZ", "rawW"),
            record(Vec2i.class, StructType.VEC2I, INT, "x", "y"),
            record(Vec3i.class, StructType.VEC3I, INT, "x", "y", "z"),
            record(
                    Shape2.class,
                    StructType.SHAPE2,
                    LONG,
                    "count",
                    "rawRadius",
                    "c0",
                    "c1",
                    "c2",
                    "c3",
                    "c4",
                    "c5",
                    "c6",
                    "c7"),
            record(
                    Shape3.class,
                    StructType.SHAPE3,
                    LONG,
                    "rawHalfX",
                    "rawHalfY",
                    "rawHalfZ",
                    "rawRadius",
                    "rawTurnX",
                    "rawTurnY",
                    "rawTurnZ",
                    "rawTurnW"),
            record(
                    Collider.class,
                    StructType.COLLIDER,
                    List.of(
                            new Value.Property("layers", INT),
                            new Value.Property("mask", INT),
                            new Value.Property("trigger", new Value.Primitive(TypeName.BOOLEAN, Scalar.BOOLEAN)))),
            struct(TickTimer.class, LONG, "dueTick"),
            struct(Attribute.class, FIX, "base", "flat", "percent"));

    private LibraryValues() {}

    static @Nullable Value composite(ClassName type) {
        return COMPOSITES.stream()
                .filter(known -> known.javaType().equals(type))
                .findFirst()
                .orElse(null);
    }

    /** A box stands for its primitive only as an element, where Java allows nothing else. */
    static Value.@Nullable Primitive primitive(TypeMirror type, boolean whole, boolean unsigned) {
        TypeName name = TypeName.get(type).withoutAnnotations();
        TypeName bare = !whole && name.isBoxedPrimitive() ? name.unbox() : name;
        Scalar stored = switch (bare.isPrimitive() ? bare.toString() : "") {
            case "boolean" -> Scalar.BOOLEAN;
            case "byte" -> unsigned ? Scalar.UINT8 : Scalar.INT8;
            case "short" -> unsigned ? Scalar.UINT16 : Scalar.INT16;
            case "int" -> unsigned ? Scalar.UINT32 : Scalar.INT32;
            case "long" -> unsigned ? Scalar.UINT64 : Scalar.INT64;
            default -> null;
        };
        return stored == null ? null : new Value.Primitive(bare, stored);
    }

    private static Value.Composite struct(Class<?> type, Value field, String... names) {
        return record(
                type,
                new StructType(
                        type.getSimpleName(),
                        Stream.of(names)
                                .map(name -> new Member(name, field.stored()))
                                .toList()),
                field,
                names);
    }

    private static Value.Composite record(Class<?> type, FieldType stored, Value field, String... names) {
        return record(
                type,
                stored,
                Stream.of(names).map(name -> new Value.Property(name, field)).toList());
    }

    private static Value.Composite record(Class<?> type, FieldType stored, List<Value.Property> fields) {
        return new Value.Composite(
                ClassName.get(type),
                stored,
                fields,
                fields.stream()
                        .map(field -> new Value.Argument(field.name(), CodeBlock.of("0")))
                        .toList());
    }
}
