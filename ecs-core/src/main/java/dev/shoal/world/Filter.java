package dev.shoal.world;

import java.util.List;
import java.util.stream.Stream;

/** Which entities a {@link WorldState#query} gives. Each class is a component or an entity type. */
public record Filter(List<Class<?>> with, List<Class<?>> without, List<Class<?>> anyOf) {
    /** Every entity. Given to {@link WorldState#query}, that includes those which are switched off. */
    public static final Filter ALL = new Filter(List.of(), List.of(), List.of());

    /** Copies the lists. An empty {@code anyOf} asks for nothing. */
    public Filter {
        with = List.copyOf(with);
        without = List.copyOf(without);
        anyOf = List.copyOf(anyOf);
    }

    /** Entities that have all of these. */
    public static Filter of(Class<?>... types) {
        return new Filter(List.of(types), List.of(), List.of());
    }

    /** This filter, less the entities that have one of these. */
    public Filter andNoneOf(Class<?>... types) {
        return new Filter(
                with, Stream.concat(without.stream(), Stream.of(types)).toList(), anyOf);
    }

    /** This filter, less the entities that have none of these. A filter has one such list. */
    public Filter andAnyOf(Class<?>... types) {
        if (!anyOf.isEmpty()) {
            throw new IllegalStateException("This filter already has a list of alternatives: " + anyOf);
        }
        return new Filter(with, without, List.of(types));
    }
}
