package dev.shoal.codegen.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The classes in an element's {@code @With}, {@code @Without} and {@code @AnyOf}. */
public record Filters(List<TypeElement> with, List<TypeElement> without, List<TypeElement> anyOf) {
    public Stream<TypeElement> all() {
        return Stream.of(with, without, anyOf).flatMap(List::stream);
    }

    /** With more components that an entity must have. */
    public Filters and(Stream<TypeElement> required) {
        return new Filters(Stream.concat(with.stream(), required).distinct().toList(), without, anyOf);
    }

    /** Adds the components that the views among some parameters need. */
    public Filters requiring(List<Parameter> parameters) {
        Stream<TypeElement> viewed = parameters.stream()
                .filter(parameter -> parameter instanceof Parameter.View view && !view.optional())
                .flatMap(Parameter::declarations);
        return new Filters(Stream.concat(viewed, with.stream()).distinct().toList(), without, anyOf);
    }
}
