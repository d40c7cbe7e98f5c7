package dev.shoal.codegen.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Value;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.math.Vec3;
import dev.shoal.math.Vec3i;
import dev.shoal.schema.Unsigned;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the types of one declaration's fields, and of the structs within them. */
final class ValueReader {
    static final int MAX_LEAVES = 1024;
    private static final int MAX_DEPTH = 16;
    private static final int MAX_ENUM_CONSTANTS = 4096;

    private static final List<Value.Composite> LIBRARY = List.of(
            library(Fix.class, Scalar.FIX, TypeName.LONG, "raw"),
            library(Entity.class, Scalar.ENTITY, TypeName.LONG, "bits"),
            library(Vec2.class, StructType.VEC2, TypeName.LONG, "rawX", "rawY"),
            library(Vec3.class, StructType.VEC3, TypeName.LONG, "rawX", "rawY", "rawZ"),
            library(Quat.class, StructType.QUAT, TypeName.LONG, "rawX", "rawY", "rawZ", "rawW"),
            library(Vec2i.class, StructType.VEC2I, TypeName.INT, "x", "y"),
            library(Vec3i.class, StructType.VEC3I, TypeName.INT, "x", "y", "z"));

    private final TypeElement root;
    private final Kind kind;
    private final Problems problems;
    private final List<TypeElement> openStructs = new ArrayList<>();
    private int leaves;

    ValueReader(TypeElement root, Kind kind, Problems problems) {
        this.root = root;
        this.kind = kind;
        this.problems = problems;
    }

    /** Takes the stored slots in the order of their columns. */
    Value.Composite composite(TypeElement owner, List<Slot> stored) {
        openStructs.add(owner);
        List<Value.Property> properties = new ArrayList<>();
        for (Slot slot : stored) {
            // Past the limit nothing more is read: nested structs can multiply without end.
            Value value = leaves > MAX_LEAVES ? null : value(slot);
            if (value != null) {
                properties.add(new Value.Property(slot.name(), value));
                leaves += value.stored() instanceof StructType && !LIBRARY.contains(value) && value.leaves() > 0
                        ? 0
                        : Math.max(1, value.leaves());
            }
        }
        openStructs.removeLast();
        if (leaves > MAX_LEAVES) {
            problems.report(
                    Mistake.TOO_LARGE,
                    root,
                    root.getSimpleName() + " has more than " + MAX_LEAVES + " columns. Split it.");
            properties.clear();
        }
        List<Member> members = properties.stream()
                .map(each -> new Member(each.name(), each.value().stored()))
                .toList();
        return new Value.Composite(
                ClassName.get(owner),
                new StructType(owner.getSimpleName().toString(), members),
                properties,
                arguments(owner));
    }

    static List<Slot> storedByName(TypeElement owner) {
        return Slot.of(owner).stream()
                .filter(Slot::isStored)
                .sorted(Comparator.comparing(Slot::name))
                .toList();
    }

    private @Nullable Value value(Slot slot) {
        TypeMirror type = slot.type();
        if (Mirrors.isUnresolved(type)) {
            problems.waitForType();
            return null;
        }
        boolean unsigned = Mirrors.has(slot.annotated(), Unsigned.class);
        Scalar integer = switch (type.getKind()) {
            case BYTE -> unsigned ? Scalar.UINT8 : Scalar.INT8;
            case SHORT -> unsigned ? Scalar.UINT16 : Scalar.INT16;
            case INT -> unsigned ? Scalar.UINT32 : Scalar.INT32;
            case LONG -> unsigned ? Scalar.UINT64 : Scalar.INT64;
            default -> null;
        };
        if (integer != null) {
            return new Value.Primitive(TypeName.get(type).withoutAnnotations(), integer);
        }
        if (unsigned) {
            return refuse(slot, "is not an integer, so it cannot be @Unsigned. Remove the annotation.");
        }
        if (type.getKind() == TypeKind.BOOLEAN) {
            return new Value.Primitive(TypeName.BOOLEAN, Scalar.BOOLEAN);
        }
        TypeElement named = Mirrors.classOf(type);
        return named == null ? refuse(slot, advice(type)) : object(slot, named);
    }

    private @Nullable Value object(Slot slot, TypeElement type) {
        for (Value.Composite known : LIBRARY) {
            if (known.javaType().equals(ClassName.get(type))) {
                return known;
            }
        }
        if (Mirrors.is(slot.type(), Rng.class)) {
            return openStructs.size() == 1 && (kind == Kind.COMPONENT || kind == Kind.SINGLETON)
                    ? new Value.Generator()
                    : refuse(
                            slot,
                            "is an Rng, whose draws must be written back. Make it a direct field of a component or singleton.");
        }
        if (type.getKind() != ElementKind.ENUM && Mirrors.kind(type) != Kind.STRUCT) {
            return refuse(slot, advice(slot.type()));
        }
        if (!Mirrors.isVisible(type, root)) {
            problems.report(
                    Mistake.INACCESSIBLE,
                    slot.element(),
                    type.getSimpleName() + " cannot be named from the package of " + root.getSimpleName()
                            + ". Make it package-private or public.");
            return null;
        }
        return type.getKind() == ElementKind.ENUM ? choice(slot, type) : struct(slot, type);
    }

    private @Nullable Value choice(Slot slot, TypeElement type) {
        List<String> constants = type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> constant.getSimpleName().toString())
                .toList();
        if (constants.isEmpty() || constants.size() > MAX_ENUM_CONSTANTS) {
            return refuse(
                    slot,
                    "is an enum of " + constants.size() + " constants. Give it from 1 to " + MAX_ENUM_CONSTANTS + ".");
        }
        return new Value.Choice(
                ClassName.get(type), new EnumType(type.getSimpleName().toString(), constants));
    }

    private @Nullable Value struct(Slot slot, TypeElement type) {
        if (openStructs.contains(type)) {
            return refuse(
                    slot, "makes " + type.getSimpleName() + " contain itself. Refer to other data through an Entity.");
        }
        if (openStructs.size() > MAX_DEPTH) {
            problems.report(
                    Mistake.TOO_LARGE,
                    root,
                    root.getSimpleName() + " nests structs more than " + MAX_DEPTH + " deep. Flatten them.");
            return null;
        }
        return DeclarationReader.isWellFormed(type, Kind.STRUCT, problems) ? composite(type, storedByName(type)) : null;
    }

    private @Nullable Value refuse(Slot slot, String why) {
        problems.report(Mistake.FIELD_TYPE, slot.element(), slot + " " + why);
        return null;
    }

    private static String advice(TypeMirror type) {
        TypeElement named = Mirrors.classOf(type);
        if (type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE) {
            return "is a " + type + ", and floating point can differ between machines. Use Fix.";
        }
        if (type.getKind() == TypeKind.CHAR) {
            return "is a char. Use @Unsigned short.";
        }
        if (named != null && named.getKind() == ElementKind.RECORD && Mirrors.kind(named) == null) {
            return "is a record that a world cannot store yet. Annotate " + named.getSimpleName() + " with @Struct.";
        }
        return "is of type " + type
                + ", which a world cannot store. Use boolean, an integer type, an enum, a math type, Entity or a @Struct record, or mark it @Unstored.";
    }

    private static @Nullable List<Value.Argument> arguments(TypeElement owner) {
        if (owner.getKind() != ElementKind.RECORD) {
            return null;
        }
        List<Slot> slots = Slot.of(owner);
        boolean overloaded = ElementFilter.constructorsIn(owner.getEnclosedElements()).stream()
                        .filter(constructor -> constructor.getParameters().size() == slots.size())
                        .count()
                > 1;
        return slots.stream()
                .map(slot -> new Value.Argument(slot.name(), blank(slot.type(), overloaded)))
                .toList();
    }

    private static CodeBlock blank(TypeMirror type, boolean overloaded) {
        if (type.getKind().isPrimitive()) {
            return type.getKind() == TypeKind.BOOLEAN ? CodeBlock.of("false") : CodeBlock.of("($T) 0", type);
        }
        boolean cast = type.getKind() == TypeKind.ARRAY || overloaded;
        return cast && !Mirrors.isUnresolved(type) ? CodeBlock.of("($T) null", type) : CodeBlock.of("null");
    }

    private static Value.Composite library(Class<?> type, FieldType stored, TypeName word, String... names) {
        Value axis = new Value.Primitive(word, word.equals(TypeName.LONG) ? Scalar.INT64 : Scalar.INT32);
        return new Value.Composite(
                ClassName.get(type),
                stored,
                Stream.of(names).map(name -> new Value.Property(name, axis)).toList(),
                Stream.of(names)
                        .map(name -> new Value.Argument(name, CodeBlock.of("0")))
                        .toList());
    }
}
