package dev.shoal.codegen.model;

import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What a loop's {@code @Changed}, {@code @SortedBy} and {@code @ParentsFirst} say.
 *
 * @param sorting null unless it is sorted by a field
 */
public record LoopModel(List<TypeElement> changed, @Nullable Sorting sorting, boolean parentsFirst) {
    public record Sorting(TypeElement component, String field, boolean descending) {}

    /** Whether the loop may skip rows, or take them out of order. */
    public boolean picksRows() {
        return !changed.isEmpty() || sorting != null || parentsFirst;
    }

    /** The components that its entities must have. */
    public Stream<TypeElement> required() {
        return Stream.concat(changed.stream(), Stream.ofNullable(sorting).map(Sorting::component));
    }
}
