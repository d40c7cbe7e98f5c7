package dev.shoal.codegen.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Value;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.layout.Control;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.GridType;
import dev.shoal.layout.HeapType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Member;
import dev.shoal.layout.RefType;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.layout.UnionType;
import dev.shoal.math.Rng;
import dev.shoal.schema.Key;
import dev.shoal.schema.Length;
import dev.shoal.schema.Narrow;
import dev.shoal.schema.Union;
import dev.shoal.schema.Unsigned;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the types of one declaration's fields, and of the structs within them. */
final class ValueReader {
    static final int MAX_CELLS = 1024;
    private static final int MAX_DEPTH = 16;
    /** Bounds the work: nested structs can multiply exponentially, even if they have no column to count. */
    private static final int MAX_TYPES_READ = 8 * MAX_CELLS;

    private static final int MAX_ENUM_CONSTANTS = 4096;

    private final TypeElement root;
    private final Kind kind;
    private final Problems problems;
    private final RichReader rich = new RichReader(this);
    private final TraitReader traits;
    private final List<TypeElement> openStructs = new ArrayList<>();
    private final SortedSet<String> renames = new TreeSet<>();
    private final List<Control> controls = new ArrayList<>();
    private final List<TypeElement> referred = new ArrayList<>();
    private int depth;
    private int typesRead;

    ValueReader(TypeElement root, Kind kind, Problems problems) {
        this.root = root;
        this.kind = kind;
        this.problems = problems;
        traits = new TraitReader(root, kind, problems);
        noteFormerNames("", root, root);
        ControlReader.withheld(root, kind, problems).ifPresent(controls::add);
    }

    /** See {@code DataType.renames}. */
    List<String> renames() {
        return List.copyOf(renames);
    }

    List<Control> controls() {
        return List.copyOf(controls);
    }

    /** Takes the shape that it has read. */
    List<Trait> traits(Value.Composite value) {
        return traits.finish((StructType) value.stored());
    }

    List<TypeElement> referred() {
        return List.copyOf(referred);
    }

    /** Whether it reads a game's data, a message, or a struct that may be part of either. */
    boolean allowsAnyString() {
        return ControlReader.isData(kind) || kind == Kind.MESSAGE;
    }

    /** Takes the stored slots in the order of their columns. */
    Value.Composite composite(TypeElement owner, List<Slot> stored) {
        openStructs.add(owner);
        List<Value.Property> properties = new ArrayList<>();
        for (Slot slot : stored) {
            noteFormerNames(Mirrors.storedName(owner), slot.element(), slot.annotated());
            Value value = value(slot, slot.type(), true);
            if (value != null) {
                properties.add(new Value.Property(slot.name(), value));
                traits.readField(slot, value.stored(), depth == 0);
                traits.readOldValue(owner, slot, value.stored());
                ControlReader.read(slot, value.stored(), kind, depth == 0, problems)
                        .ifPresent(controls::add);
                ControlReader.sending(owner, slot, value.stored(), kind, depth == 0, problems)
                        .ifPresent(controls::add);
                ControlReader.key(slot, value.stored(), kind == Kind.TABLE && depth == 0, controls, problems)
                        .ifPresent(controls::add);
            }
        }
        openStructs.removeLast();
        if (typesRead > MAX_TYPES_READ
                || properties.stream().mapToInt(Value.Property::leaves).sum() > MAX_CELLS) {
            problems.report(
                    Mistake.TOO_LARGE,
                    root,
                    root.getSimpleName() + " has more than " + MAX_CELLS + " columns. Split it, or use a List.");
            properties.clear();
        }
        List<Member> members = properties.stream()
                .map(each -> new Member(each.name(), each.value().stored()))
                .toList();
        return new Value.Composite(
                ClassName.get(owner), new StructType(Mirrors.storedName(owner), members), properties, arguments(owner));
    }

    static List<Slot> storedByName(TypeElement owner) {
        return Slot.of(owner).stream()
                .filter(Slot::isStored)
                .sorted(Comparator.comparing(Slot::name))
                .toList();
    }

    /** {@code whole} tells whether the type is the slot's own, or that of an element within it. */
    @Nullable
    Value value(Slot slot, TypeMirror type, boolean whole) {
        if (Mirrors.isUnresolved(type)) {
            problems.waitForType();
            return null;
        }
        if (depth == MAX_DEPTH) {
            problems.report(
                    Mistake.TOO_LARGE,
                    root,
                    root.getSimpleName() + " nests types more than " + MAX_DEPTH + " deep. Flatten them.");
        }
        if (depth == MAX_DEPTH || ++typesRead > MAX_TYPES_READ) {
            return null;
        }
        depth++;
        Value value = read(slot, type, whole);
        depth--;
        if (value != null && whole && Mirrors.has(slot.annotated(), Narrow.class) && !isNarrow(value)) {
            return refuse(
                    slot,
                    "is no Fix, Vec2, Vec3 or Quat, nor an array or a collection of them. Remove @Narrow, or put it on the fields of the struct.");
        }
        if (value != null
                && kind == Kind.INPUT
                && depth == 0
                && value.stored().hasLeaf(leaf -> leaf instanceof Scalar scalar && scalar.isFloating())) {
            return refuse(
                    slot,
                    "is floating point, and an input is packed into the few bits of a fixed-point @Range. Use Fix.");
        }
        if (value != null && kind == Kind.INPUT && value.stored() instanceof HeapType) {
            return refuse(slot, "can grow, and an input has a fixed size. Use an array with @Length.");
        }
        if (value != null
                && (kind == Kind.COMMAND || kind == Kind.MESSAGE || kind == Kind.SEAT_SETUP)
                && value.stored() instanceof GridType) {
            return refuse(slot, "is a grid, which a player could make huge with a few bytes. Use a List.");
        }
        return value;
    }

    private @Nullable Value read(Slot slot, TypeMirror type, boolean whole) {
        boolean unsigned = Mirrors.has(slot.annotated(), Unsigned.class);
        if (RichReader.reads(type)) {
            return rich.read(slot, type, whole);
        }
        if (whole && Mirrors.has(slot.annotated(), Length.class)) {
            return refuse(slot, "has no length. Remove @Length.");
        }
        Value.Primitive primitive = LibraryValues.primitive(type, whole, unsigned);
        if (unsigned
                && (primitive == null
                        || primitive.stored() == Scalar.BOOLEAN
                        || primitive.stored().isFloating())) {
            return refuse(slot, "is not an integer, so it cannot be @Unsigned. Remove the annotation.");
        }
        Value narrow = Mirrors.has(slot.annotated(), Narrow.class) ? LibraryValues.narrow(type) : null;
        if (narrow != null) {
            return narrow;
        }
        if (Mirrors.is(type, Ref.class)) {
            return reference(slot, Mirrors.typeArgument(type));
        }
        TypeElement named = Mirrors.classOf(type);
        return primitive != null ? primitive : named == null ? refuse(slot, advice(type)) : object(slot, named, whole);
    }

    private @Nullable Value object(Slot slot, TypeElement type, boolean whole) {
        Value known = LibraryValues.composite(ClassName.get(type));
        if (known != null) {
            return known;
        }
        if (Mirrors.is(type.asType(), Rng.class)) {
            return whole && depth == 1 && (kind == Kind.COMPONENT || kind == Kind.SINGLETON)
                    ? new Value.Generator()
                    : refuse(
                            slot,
                            "is an Rng, whose draws must be written back. Make it a direct field of a component or singleton.");
        }
        boolean union = Mirrors.has(type, Union.class);
        if (type.getKind() != ElementKind.ENUM && !union && Mirrors.kind(type) != Kind.STRUCT) {
            return refuse(slot, advice(type.asType()));
        }
        if (!isVisible(slot, type)) {
            return null;
        }
        return union
                ? rich.union(slot, type)
                : type.getKind() == ElementKind.ENUM ? choice(slot, type) : struct(slot, type);
    }

    private @Nullable Value reference(Slot slot, @Nullable TypeMirror argument) {
        TypeElement table = argument == null ? null : Mirrors.classOf(argument);
        if (table == null || !(Mirrors.is(table.asType(), Prefab.class) || hasKey(table))) {
            return refuse(slot, "must refer to a @Table record that has a @Key, or to Prefab, as in Ref<Unit>.");
        }
        referred.add(table);
        return isVisible(slot, table)
                ? new Value.Reference(
                        ParameterizedTypeName.get(ClassName.get(Ref.class), ClassName.get(table)),
                        new RefType(Mirrors.storedName(table)))
                : null;
    }

    private static boolean hasKey(TypeElement table) {
        return Mirrors.kind(table) == Kind.TABLE
                && storedByName(table).stream().anyMatch(field -> Mirrors.has(field.annotated(), Key.class));
    }

    private @Nullable Value choice(Slot slot, TypeElement type) {
        List<? extends Element> constants = type.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .toList();
        if (constants.isEmpty() || constants.size() > MAX_ENUM_CONSTANTS) {
            return refuse(
                    slot,
                    "is an enum of " + constants.size() + " constants. Give it from 1 to " + MAX_ENUM_CONSTANTS + ".");
        }
        constants.forEach(constant -> noteFormerNames(type.getSimpleName(), constant, constant));
        return new Value.Choice(
                ClassName.get(type),
                new EnumType(
                        type.getSimpleName().toString(),
                        constants.stream()
                                .map(constant -> constant.getSimpleName().toString())
                                .toList()));
    }

    @Nullable
    Value struct(Slot slot, TypeElement type) {
        if (openStructs.contains(type)) {
            return refuse(
                    slot, "makes " + type.getSimpleName() + " contain itself. Refer to other data through an Entity.");
        }
        return DeclarationReader.isWellFormed(type, Kind.STRUCT, problems) ? composite(type, storedByName(type)) : null;
    }

    boolean isVisible(Slot slot, TypeElement type) {
        boolean visible = Mirrors.isVisible(type, root);
        if (!visible) {
            problems.report(
                    Mistake.INACCESSIBLE,
                    slot.element(),
                    type.getSimpleName() + " cannot be named from the package of " + root.getSimpleName()
                            + ". Make it package-private or public.");
        }
        return visible;
    }

    void noteFormerNames(CharSequence owner, Element named, Element annotated) {
        Mirrors.formerNames(annotated)
                .forEach(former -> renames.add(owner + "." + former + "=" + Mirrors.storedName(named)));
    }

    @Nullable
    Value refuse(Slot slot, String why) {
        problems.report(Mistake.FIELD_TYPE, slot.element(), slot + " " + why);
        return null;
    }

    private static boolean isNarrow(Value value) {
        return value instanceof Value.Rich rich
                ? !(rich.stored() instanceof UnionType) && rich.inner().stream().anyMatch(ValueReader::isNarrow)
                : value instanceof Value.Composite composite
                        && composite.properties().stream()
                                .anyMatch(axis -> axis.value() instanceof Value.Primitive raw
                                        && raw.stored() == Scalar.NARROW_FIX);
    }

    private static String advice(TypeMirror type) {
        TypeElement named = Mirrors.classOf(type);

        if (type.getKind() == TypeKind.CHAR) {
            return "is a char. Use @Unsigned short.";
        }
        if (named != null && Mirrors.kind(named) == Kind.TABLE) {
            return "is a row of a table. Hold a Ref<" + named.getSimpleName() + ">.";
        }
        if (named != null && named.getKind() == ElementKind.RECORD && Mirrors.kind(named) == null) {
            return "is a record that a world cannot store yet. Annotate " + named.getSimpleName() + " with @Struct.";
        }
        return "is of type " + type
                + ", which a world cannot store. Use a primitive, an enum, a math type, Entity, Ref, a @Struct, a @Union, List, Set or Map, or mark it @Unstored.";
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
            return type.getKind() == TypeKind.BOOLEAN
                    ? CodeBlock.of("false")
                    : type.getKind() == TypeKind.INT ? CodeBlock.of("0") : CodeBlock.of("($T) 0", type);
        }
        boolean cast = type.getKind() == TypeKind.ARRAY || overloaded;
        return cast && !Mirrors.isUnresolved(type) ? CodeBlock.of("($T) null", type) : CodeBlock.of("null");
    }
}
