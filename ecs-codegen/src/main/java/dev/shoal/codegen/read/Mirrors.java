package dev.shoal.codegen.read;

import static java.util.Objects.requireNonNull;

import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.layout.Kind;
import dev.shoal.schema.Command;
import dev.shoal.schema.Component;
import dev.shoal.schema.Config;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.FormerName;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Namespace;
import dev.shoal.schema.Result;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Struct;
import dev.shoal.schema.Table;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Questions about elements that the compiler's API leaves to its users. */
public final class Mirrors {
    private static final List<Map.Entry<Class<? extends Annotation>, Kind>> KINDS = List.of(
            Map.entry(Component.class, Kind.COMPONENT),
            Map.entry(EntityType.class, Kind.ENTITY_TYPE),
            Map.entry(Singleton.class, Kind.SINGLETON),
            Map.entry(Struct.class, Kind.STRUCT),
            Map.entry(Input.class, Kind.INPUT),
            Map.entry(Command.class, Kind.COMMAND),
            Map.entry(Event.class, Kind.EVENT),
            Map.entry(Result.class, Kind.EVENT),
            Map.entry(Signal.class, Kind.SIGNAL),
            Map.entry(Setup.class, Kind.SETUP),
            Map.entry(Config.class, Kind.CONFIG),
            Map.entry(Table.class, Kind.TABLE),
            Map.entry(dev.shoal.schema.Message.class, Kind.MESSAGE));

    private Mirrors() {}

    static List<Kind> kinds(Element type) {
        return KINDS.stream()
                .filter(kind -> has(type, kind.getKey()))
                .map(kind -> value(type, kind.getKey(), "perSeat").equals(Optional.of(true))
                        ? Kind.SEAT_SETUP
                        : kind.getValue())
                .toList();
    }

    /** Null if it is no declaration. */
    static @Nullable Kind kind(@Nullable Element type) {
        List<Kind> kinds = type == null ? List.of() : kinds(type);
        return kinds.isEmpty() ? null : kinds.getFirst();
    }

    public static boolean has(Element element, Class<? extends Annotation> annotation) {
        return mirror(element, annotation).isPresent();
    }

    /** Empty if the annotation is absent or leaves the member at its default. */
    public static Optional<Object> value(Element element, Class<? extends Annotation> annotation, String member) {
        return mirror(element, annotation).stream()
                .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
                .map(entry -> entry.getValue().getValue())
                .findFirst();
    }

    static int number(Element element, Class<? extends Annotation> annotation, String member, Problems problems) {
        if (value(element, annotation, member).orElse(0) instanceof Integer number) {
            return number;
        }
        problems.waitForType();
        return 0;
    }

    /** The constants in an annotation's array. */
    static <T> List<T> list(Element element, Class<? extends Annotation> annotation, Class<T> type) {
        return value(element, annotation, "value").orElse(null) instanceof List<?> items
                ? items.stream()
                        .map(item -> ((AnnotationValue) item).getValue())
                        .filter(type::isInstance)
                        .map(type::cast)
                        .toList()
                : List.of();
    }

    /** The name by which a world knows a class: its simple name, after the namespace if it is a declaration in one. */
    static String storedName(Element type) {
        Kind kind = kind(type);
        String namespace = kind == null || kind == Kind.STRUCT || kind == Kind.MESSAGE ? null : namespace(type);
        return (namespace == null ? "" : namespace + ":") + type.getSimpleName();
    }

    /** That of the nearest class or package around an element that has one, or null. */
    static @Nullable String namespace(Element element) {
        for (Element around = element; around != null; around = around.getEnclosingElement()) {
            if (value(around, Namespace.class, "value").orElse(null) instanceof String name) {
                return name;
            }
        }
        return null;
    }

    static List<String> formerNames(Element element) {
        return list(element, FormerName.class, String.class);
    }

    /** The classes in an annotation's member. */
    static List<TypeElement> classes(
            Element element, Class<? extends Annotation> annotation, String member, Problems problems) {
        Object value = value(element, annotation, member).orElse(List.of());
        List<?> items = value instanceof List<?> list ? list : List.of(value);
        List<TypeElement> classes = new ArrayList<>();
        for (Object item : items) {
            Object named = item instanceof AnnotationValue wrapped ? wrapped.getValue() : item;
            if (!(named instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
                problems.waitForType();
            } else if (type instanceof DeclaredType declared) {
                classes.add((TypeElement) declared.asElement());
            } else {
                problems.report(
                        annotation == Game.class ? Mistake.GAME : Mistake.FILTER,
                        element,
                        type + " is not a class. Take it out of @" + annotation.getSimpleName() + ".");
            }
        }
        return classes;
    }

    /** Null for a primitive, an array, a wildcard, a type variable or an unresolved type. */
    public static @Nullable TypeElement classOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED ? (TypeElement) ((DeclaredType) type).asElement() : null;
    }

    public static boolean is(TypeMirror type, Class<?> wanted) {
        TypeElement element = classOf(type);
        return element != null && element.getQualifiedName().contentEquals(wanted.getCanonicalName());
    }

    /** Null unless the type has exactly one. */
    static @Nullable TypeMirror typeArgument(TypeMirror type) {
        return type instanceof DeclaredType declared
                        && declared.getTypeArguments().size() == 1
                ? declared.getTypeArguments().getFirst()
                : null;
    }

    static boolean isUnresolved(TypeMirror type) {
        return type.getKind() == TypeKind.ERROR
                || (type instanceof DeclaredType declared
                        && declared.getTypeArguments().stream().anyMatch(Mirrors::isUnresolved));
    }

    /** Whether generated code in the package of {@code user} can name a class or a member, apart from the member's class. */
    public static boolean isVisible(Element element, TypeElement user) {
        Set<Modifier> modifiers = element.getModifiers();
        boolean visible = modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE) && packageOf(element).equals(packageOf(user)));
        return visible
                && !(element instanceof TypeElement
                        && element.getEnclosingElement() instanceof TypeElement outer
                        && !isVisible(outer, user));
    }

    static PackageElement packageOf(Element element) {
        return element instanceof PackageElement found
                ? found
                : packageOf(requireNonNull(element.getEnclosingElement()));
    }

    /** A record's components have no source position of their own, but their fields do. */
    static Element fieldOf(RecordComponentElement component) {
        return ElementFilter.fieldsIn(
                        requireNonNull(component.getEnclosingElement()).getEnclosedElements())
                .stream()
                .filter(field -> field.getSimpleName().equals(component.getSimpleName()))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(component);
    }

    private static Optional<? extends AnnotationMirror> mirror(
            Element element, Class<? extends Annotation> annotation) {
        return element.getAnnotationMirrors().stream()
                .filter(mirror -> is(mirror.getAnnotationType(), annotation))
                .findFirst();
    }
}
