package dev.shoal.codegen.read;

import static java.util.Objects.requireNonNull;

import dev.shoal.builtin.BuiltIns;
import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Value;
import dev.shoal.data.Prefab;
import dev.shoal.layout.Kind;
import dev.shoal.layout.StructType;
import dev.shoal.schema.EntityType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads an annotated class of data. */
public final class DeclarationReader {
    private static final int MAX_CAPACITY = 1 << 26;
    /** A view has methods of these names already. */
    private static final List<String> RESERVED =
            List.of("get", "clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final TypeElement type;
    private final Kind kind;
    private final Problems problems;

    private DeclarationReader(TypeElement type, Kind kind, Problems problems) {
        this.type = type;
        this.kind = kind;
        this.problems = problems;
    }

    public static boolean isDeclaration(Element type) {
        return Mirrors.kind(type) != null;
    }

    /** Empty if the class itself is unusable. A field that is wrong is only left out. */
    public static Optional<Declaration> read(TypeElement type, Problems problems) {
        Kind kind = requireNonNull(Mirrors.kind(type));
        return isWellFormed(type, kind, problems)
                ? Optional.of(new DeclarationReader(type, kind, problems).read())
                : Optional.empty();
    }

    static boolean isWellFormed(TypeElement type, Kind kind, Problems problems) {
        if (!Mirrors.isVisible(type, type)) {
            problems.report(
                    Mistake.INACCESSIBLE,
                    type,
                    type.getSimpleName() + " is private, so generated code cannot name it. Make it package-private.");
            return false;
        }
        String flaw = flaw(type, kind);
        if (flaw != null) {
            problems.report(Mistake.DECLARATION, type, type.getSimpleName() + " " + flaw);
        }
        return flaw == null;
    }

    private static @Nullable String flaw(TypeElement type, Kind kind) {
        boolean mayBeClass = kind == Kind.COMPONENT || kind == Kind.ENTITY_TYPE || kind == Kind.SINGLETON;
        if (Mirrors.kinds(type).size() > 1) {
            return "has more than one of the data annotations. Keep one, and declare another class for the other.";
        }
        if ((kind == Kind.TABLE || kind == Kind.CONFIG)
                && type.getSimpleName().contentEquals(Prefab.class.getSimpleName())) {
            return "has the name of the prefabs' table. Rename it.";
        }
        if (kind != Kind.COMPONENT && Declaration.isSparse(type)) {
            return "is no component, so it cannot be @Sparse. Remove @Sparse.";
        }
        if (!type.getTypeParameters().isEmpty()) {
            return "is generic, so it has no one layout. Remove its type parameters.";
        }
        if (type.getKind() == ElementKind.RECORD) {
            return null;
        }
        if (type.getKind() != ElementKind.CLASS || !mayBeClass) {
            return "must be a record" + (mayBeClass ? " or a class." : ". Declare it as one.");
        }
        if (type.getNestingKind() == NestingKind.MEMBER && !type.getModifiers().contains(Modifier.STATIC)) {
            return "is an inner class. Make it static.";
        }
        if (kind == Kind.ENTITY_TYPE) {
            return null;
        }
        if (type.getModifiers().contains(Modifier.ABSTRACT)) {
            return "is abstract. Remove its annotation: subclasses inherit the fields without it.";
        }
        boolean constructible = ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .anyMatch(each -> each.getParameters().isEmpty()
                        && each.getThrownTypes().isEmpty()
                        && Mirrors.isVisible(each, type));
        return constructible
                ? null
                : "cannot be read back from a world. Give it a constructor without parameters or throws that is not private.";
    }

    private Declaration read() {
        List<TypeElement> lineage = lineage();
        List<TypeElement> ancestors = lineage.reversed().stream()
                .skip(1)
                .filter(ancestor -> Mirrors.kind(ancestor) == kind && isWellFormed(ancestor, kind, problems))
                .toList();
        List<Slot> slots = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (TypeElement owner : lineage) {
            ValueReader.storedByName(owner).stream()
                    .filter(slot -> isUsable(slot, names))
                    .forEach(slots::add);
        }
        ValueReader values = new ValueReader(type, kind, problems);
        if (kind != Kind.ENTITY_TYPE) {
            Value.Composite value = checked(values.composite(type, slots));
            return new Declaration(
                    type,
                    kind,
                    value,
                    new TreeMap<>(),
                    ancestors,
                    0,
                    values.renames(),
                    values.controls(),
                    values.traits(value),
                    values.referred());
        }
        int capacity = Mirrors.number(type, EntityType.class, "capacity", problems);
        if (capacity < 0 || capacity > MAX_CAPACITY) {
            problems.report(
                    Mistake.TOO_LARGE,
                    type,
                    "The capacity of " + type.getSimpleName() + " is " + capacity + ". Give one from 0 to "
                            + MAX_CAPACITY + ".");
        }
        return new Declaration(
                type,
                kind,
                values.composite(type, List.of()),
                parts(slots),
                ancestors,
                capacity,
                values.renames(),
                List.of(),
                List.of(),
                List.of());
    }

    private Value.Composite checked(Value.Composite value) {
        String namespace = Mirrors.namespace(type);
        if (namespace != null && !namespace.matches("[a-z0-9_]{1,64}")) {
            problems.report(
                    Mistake.DECLARATION,
                    type,
                    "The @Namespace around " + type.getSimpleName()
                            + " must have from 1 to 64 lower-case letters, digits and underscores.");
        }
        if (kind == Kind.COMPONENT && !problems.isWaiting()) {
            BuiltIns.mistakeIn((StructType) value.stored())
                    .ifPresent(mistake ->
                            problems.report(Mistake.DECLARATION, type, type.getSimpleName() + " " + mistake));
            if (Declaration.isSparse(type)
                    && value.properties().stream()
                            .anyMatch(field -> field.value().stored().equals(StructType.COLLIDER))) {
                problems.report(
                        Mistake.DECLARATION,
                        type,
                        type.getSimpleName()
                                + " has a Collider, which a sparse component cannot hold. Remove @Sparse.");
            }
        }
        return value;
    }

    /** The class and its superclasses, parents first, so that a child's layout begins with its parent's. */
    private List<TypeElement> lineage() {
        List<TypeElement> lineage = new ArrayList<>();
        for (TypeElement owner = type;
                owner != null && !lineage.contains(owner);
                owner = Mirrors.classOf(owner.getSuperclass())) {
            lineage.addFirst(owner);
            if (Mirrors.isUnresolved(owner.getSuperclass())) {
                problems.waitForType();
            }
        }
        return lineage;
    }

    private boolean isUsable(Slot slot, Set<String> names) {
        boolean inClass = type.getKind() != ElementKind.RECORD;
        if (inClass && !Mirrors.isVisible(slot.element(), type)) {
            problems.report(
                    Mistake.INACCESSIBLE,
                    slot.element(),
                    slot + " cannot be reached from the package of " + type.getSimpleName()
                            + ". Make it package-private or public, or mark it @Unstored.");
        } else if (inClass
                && kind != Kind.ENTITY_TYPE
                && slot.element().getModifiers().contains(Modifier.FINAL)) {
            problems.report(
                    Mistake.DECLARATION,
                    slot.element(),
                    slot + " is final, so it cannot be read back from a world. Remove final, or use a record.");
        } else if (!names.add(slot.name())) {
            problems.report(
                    Mistake.NAME_TAKEN, slot.element(), slot + " hides an inherited field. Rename one of them.");
        } else if ((kind == Kind.COMPONENT || kind == Kind.SINGLETON) && RESERVED.contains(slot.name())) {
            problems.report(
                    Mistake.RESERVED_NAME,
                    slot.element(),
                    "Every view has a method " + slot.name() + "(). Rename " + slot + ".");
        } else {
            return true;
        }
        return false;
    }

    private SortedMap<String, TypeElement> parts(List<Slot> slots) {
        SortedMap<String, TypeElement> parts = new TreeMap<>();
        for (Slot slot : slots) {
            TypeElement component = Mirrors.classOf(slot.type());
            if (Mirrors.isUnresolved(slot.type())) {
                problems.waitForType();
            } else if (component == null || Mirrors.kind(component) != Kind.COMPONENT) {
                problems.report(
                        Mistake.FIELD_TYPE,
                        slot.element(),
                        slot + " is not a component, and an entity type holds only those. Move it into a @Component.");
            } else if (parts.containsValue(component)) {
                problems.report(
                        Mistake.TAKEN_TWICE,
                        slot.element(),
                        type.getSimpleName() + " holds " + component.getSimpleName()
                                + " twice, and an entity has one of each component. Remove one.");
            } else if (isWellFormed(component, Kind.COMPONENT, problems)) {
                parts.put(slot.name(), component);
            }
        }
        return parts;
    }
}
