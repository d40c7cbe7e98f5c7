package dev.shoal.codegen.read;

import static java.util.Objects.requireNonNull;

import dev.shoal.schema.Unstored;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * A field of a record or of a plain class, as written.
 *
 * @param element where errors point
 * @param annotated what carries its annotations
 */
record Slot(String name, TypeMirror type, Element element, Element annotated) {
    /** A record's in the order of its constructor; a class's own, without those it inherits. */
    static List<Slot> of(TypeElement owner) {
        if (owner.getKind() == ElementKind.RECORD) {
            return owner.getRecordComponents().stream()
                    .map(part -> new Slot(part.getSimpleName().toString(), part.asType(), Mirrors.fieldOf(part), part))
                    .toList();
        }
        return ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                .map(field -> new Slot(field.getSimpleName().toString(), field.asType(), field, field))
                .toList();
    }

    boolean isStored() {
        return !Mirrors.has(annotated, Unstored.class)
                && !element.getModifiers().contains(Modifier.TRANSIENT);
    }

    @Override
    public String toString() {
        return requireNonNull(element.getEnclosingElement()).getSimpleName() + "." + name;
    }
}
