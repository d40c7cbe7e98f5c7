package dev.shoal.codegen.read;

import dev.shoal.codegen.model.Declaration;
import dev.shoal.codegen.model.LoopModel;
import dev.shoal.codegen.model.Mistake;
import dev.shoal.codegen.model.Problems;
import dev.shoal.codegen.model.Role;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Scalar;
import dev.shoal.schema.Changed;
import dev.shoal.schema.ParentsFirst;
import dev.shoal.schema.SortedBy;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads a method's {@code @Changed}, {@code @SortedBy} and {@code @ParentsFirst}. */
record LoopReader(ExecutableElement method, ParameterReader parameters, Problems problems) {
    /** {@code role} is null for a method that is no system's. */
    LoopModel read(@Nullable Role role) {
        boolean parentsFirst = Mirrors.has(method, ParentsFirst.class);
        boolean sorted = Mirrors.has(method, SortedBy.class);
        if (Mirrors.has(method, Changed.class) && (role == null || !role.loops())) {
            refuse(method.getSimpleName() + " is no loop, so @Changed has nothing to filter. Make it @Each or @Job.");
        } else if ((sorted || parentsFirst) && role != Role.EACH) {
            refuse("Only an @Each method takes its entities in an order. Make " + method.getSimpleName() + " one.");
        } else if (sorted && parentsFirst) {
            refuse("A loop has one order. Take @SortedBy or @ParentsFirst off " + method.getSimpleName() + ".");
        }
        List<TypeElement> changed = components(Changed.class, "value");
        changed.stream()
                .filter(Declaration::isSparse)
                .forEach(type -> refuse(type.getSimpleName()
                        + " is @Sparse, so @Changed cannot watch it. Remove @Sparse, or use an @OnAdd method."));
        LoopModel.Sorting sorting = components(SortedBy.class, "component").stream()
                .findFirst()
                .map(this::sorting)
                .orElse(null);
        return new LoopModel(changed, sorting, parentsFirst);
    }

    private LoopModel.Sorting sorting(TypeElement component) {
        String field =
                String.valueOf(Mirrors.value(method, SortedBy.class, "field").orElse(""));
        FieldType type = DeclarationReader.read(component, problems)
                .flatMap(declaration -> declaration.layout().shape().typeAt(field))
                .orElse(null);
        if (!(type instanceof Scalar || type instanceof EnumType)) {
            refuse(component.getSimpleName() + " has no number, boolean, enum or Entity called " + field
                    + ". Name one, or an axis such as at.y.");
        }
        return new LoopModel.Sorting(
                component,
                field,
                Mirrors.value(method, SortedBy.class, "descending").equals(Optional.of(true)));
    }

    private List<TypeElement> components(Class<? extends Annotation> annotation, String member) {
        List<TypeElement> components = new ArrayList<>();
        for (TypeElement type : Mirrors.classes(method, annotation, member, problems)) {
            if (Mirrors.kind(type) != Kind.COMPONENT) {
                refuse(type.getSimpleName() + " is not a @Component. Take it out of @" + annotation.getSimpleName()
                        + ".");
            } else if (parameters.isVisible(method, type) && !components.contains(type)) {
                components.add(type);
            }
        }
        return components;
    }

    private void refuse(String message) {
        problems.report(Mistake.FILTER, method, message);
    }
}
