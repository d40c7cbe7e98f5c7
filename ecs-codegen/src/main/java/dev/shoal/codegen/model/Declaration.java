package dev.shoal.codegen.model;

import com.palantir.javapoet.ClassName;
import dev.shoal.layout.Control;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.schema.Sparse;
import java.util.List;
import java.util.SortedMap;
import javax.lang.model.element.TypeElement;

/**
 * An annotated class of data.
 *
 * @param parts an entity type's components, by field name
 * @param ancestors its superclasses of the same kind, nearest first
 * @param referred the tables that its fields refer to
 */
public record Declaration(
        TypeElement element,
        Kind kind,
        Value.Composite value,
        SortedMap<String, TypeElement> parts,
        List<TypeElement> ancestors,
        int capacity,
        List<String> renames,
        List<Control> controls,
        List<Trait> traits,
        List<TypeElement> referred) {
    /** Whether a class is a sparse component. */
    public static boolean isSparse(TypeElement type) {
        return type.getAnnotation(Sparse.class) != null;
    }

    public ClassName name() {
        return value.javaType();
    }

    public Layout layout() {
        return new Layout(kind, (StructType) value.stored());
    }
}
