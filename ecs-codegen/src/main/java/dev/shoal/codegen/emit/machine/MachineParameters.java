package dev.shoal.codegen.emit.machine;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.shoal.codegen.emit.GeneratedSources;
import dev.shoal.codegen.model.MachineModel;
import dev.shoal.codegen.model.Parameter;
import dev.shoal.schema.Maybe;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The parameters of a generated system: each thing that any of the methods that it calls takes, once. */
final class MachineParameters {
    /** By a view's component, or by anything else's type and filters. */
    private final Map<Object, ParameterSpec> taken = new LinkedHashMap<>();

    private final NameAllocator names = new NameAllocator();

    /** The names are those of the system's own variables. */
    MachineParameters(String... reserved) {
        Stream.of(reserved).forEach(names::newName);
    }

    List<ParameterSpec> all() {
        return List.copyOf(taken.values());
    }

    String of(Class<?> service, String name) {
        return of(ClassName.get(service), List.of(), name);
    }

    /** A view is null where the entity lacks the component. A {@code Mut} serves those that only read too. */
    String view(TypeElement component, ClassName type, boolean writes, boolean optional) {
        ParameterSpec earlier = taken.get(ClassName.get(component));
        String simple = component.getSimpleName().toString();
        String name = earlier != null
                ? earlier.name()
                : names.newName(Character.toLowerCase(simple.charAt(0)) + simple.substring(1));
        if (earlier == null || writes) {
            ParameterSpec.Builder parameter = ParameterSpec.builder(type, name);
            boolean maybe = earlier == null ? optional : !earlier.annotations().isEmpty();
            taken.put(ClassName.get(component), (maybe ? parameter.addAnnotation(Maybe.class) : parameter).build());
        }
        return name;
    }

    /** The call of a method, whose arguments from the sheet are in the variable {@code word}. */
    CodeBlock call(MachineModel.Call call) {
        Stream<CodeBlock> arguments = call.element().getParameters().stream()
                .map(element -> call.services().stream()
                        .filter(service -> service.element().equals(element))
                        .findFirst()
                        .map(service -> CodeBlock.of("$N", of(service)))
                        .orElseGet(() -> CodeBlock.of("word.$N()", element.getSimpleName())));
        return CodeBlock.of(
                "$T.$N($L)",
                call.element().getEnclosingElement(),
                call.element().getSimpleName(),
                GeneratedSources.list(arguments));
    }

    /** Whether the entity has all the components that a method needs. */
    CodeBlock canCall(MachineModel.Call call) {
        CodeBlock all = call.services().stream()
                .filter(service -> service instanceof Parameter.View view && !view.optional())
                .map(view -> CodeBlock.of("$N != null", of(view)))
                .collect(CodeBlock.joining(" && "));
        return all.isEmpty() ? CodeBlock.of("true") : all;
    }

    private String of(Parameter service) {
        Element element = service.element();
        return switch (service) {
            case Parameter.View view -> view(view.component(), view.type(), view.writes(), true);
            case Parameter.SingletonView view -> view(view.singleton(), view.type(), view.writes(), false);
            default ->
                of(
                        TypeName.get(element.asType()).withoutAnnotations(),
                        element.getAnnotationMirrors().stream()
                                .filter(mirror ->
                                        mirror.getAnnotationType().toString().startsWith(Maybe.class.getPackageName()))
                                .map(AnnotationSpec::get)
                                .toList(),
                        element.getSimpleName().toString());
        };
    }

    private String of(TypeName type, List<AnnotationSpec> filters, String name) {
        return taken.computeIfAbsent(
                        List.of(type, filters),
                        _ -> ParameterSpec.builder(type, names.newName(name))
                                .addAnnotations(filters)
                                .build())
                .name();
    }
}
