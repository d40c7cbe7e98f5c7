package dev.shoal.codegen.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A system's class and its annotated methods, in the order of their roles. {@code group} is null unless it is one. */
public record SystemModel(
        TypeElement element,
        List<String> formerNames,
        List<Step> steps,
        @Nullable GroupModel group) {
    /** One annotated method. */
    public record Step(
            ExecutableElement element, Role role, List<Parameter> parameters, Filters filters, LoopModel loop) {
        /** For a hook that is right, its one component. */
        public List<TypeElement> watched() {
            return parameters.stream()
                    .filter(Parameter.Changed.class::isInstance)
                    .flatMap(Parameter::declarations)
                    .toList();
        }

        /** Whether its loop may skip rows or reorder them, or has a sparse component among its views. */
        public boolean picksRows() {
            return loop.picksRows()
                    || filters.all().anyMatch(Declaration::isSparse)
                    || parameters.stream().anyMatch(each -> each instanceof Parameter.View view && view.isSparse());
        }

        /** Whether it takes a sparse component that some entities of a chunk may lack. */
        public boolean takesOptionalSparse() {
            return parameters.stream()
                    .anyMatch(each -> each instanceof Parameter.View view && view.optional() && view.isSparse());
        }

        public boolean takesChunks() {
            return parameters.stream().anyMatch(Step::isPerChunk);
        }

        public static boolean isPerChunk(Parameter parameter) {
            return parameter.is(Parameter.Service.Type.CHUNK)
                    || (parameter instanceof Parameter.View view && view.columns());
        }

        public static boolean isPerEntity(Parameter parameter) {
            return parameter.is(Parameter.Service.Type.ENTITY)
                    || parameter.is(Parameter.Service.Type.INDEX)
                    || (parameter instanceof Parameter.View view && !view.columns());
        }
    }

    public Optional<Step> job() {
        return steps.stream().filter(step -> step.role() == Role.JOB).findFirst();
    }

    public Stream<TypeElement> declarations() {
        return steps.stream()
                .flatMap(step -> Stream.concat(
                        step.parameters().stream().flatMap(Parameter::declarations),
                        step.filters().all()));
    }
}
