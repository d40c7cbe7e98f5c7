package dev.shoal.world;

import dev.shoal.math.Fix;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * The entities that match a parameter or a filter, in canonical order. Iterations may nest.
 *
 * @param <T> {@code Entity}, a component's {@code View} or {@code Mut}, or a record of those
 */
public interface Query<T> extends Iterable<T> {
    /** How many entities it gives. */
    int count();

    /** Whether it gives none. */
    default boolean isEmpty() {
        return count() == 0;
    }

    /** The same entities in the same order. Like an iteration, the stream must end before the world changes. */
    default Stream<T> stream() {
        return StreamSupport.stream(Spliterators.spliterator(iterator(), count(), Spliterator.ORDERED), false);
    }

    /**
     * Groups the entities by {@code floor(position / cellSize)} on each axis. Only for systems, and not in a job.
     *
     * @param position a field of a number or a vector, in fixed or floating point, that all the entities have
     * @throws ArithmeticException if the box around the entities holds more than 2^63 cells, or if a floating coordinate is NaN or lies 2^30 cells or more from zero
     */
    Groups groupByCell(Field<?> position, Fix cellSize);

    /** Groups the entities by an integer, boolean, enum or {@code Entity} field. Only for systems, and not in a job. */
    Groups groupBy(Field<Long> key);
}
