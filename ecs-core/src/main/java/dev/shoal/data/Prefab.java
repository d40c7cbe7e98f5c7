package dev.shoal.data;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * An entity that is composed in data. {@code Changes.spawn} takes one.
 *
 * @param entityType the {@code @EntityType} that its entities count as, if any
 * @param components one value of each component
 */
public record Prefab(String name, @Nullable Class<?> entityType, List<Object> components) {
    /** Throws {@link IllegalArgumentException} if two components are of one type. */
    public Prefab {
        components = List.copyOf(components);
        for (int i = 0; i < components.size(); i++) {
            if (indexOf(components, components.get(i).getClass()) != i) {
                throw new IllegalArgumentException("The prefab " + name + " has "
                        + components.get(i).getClass().getSimpleName() + " twice");
            }
        }
    }

    /** A copy with this component, in place of any of its type. */
    public Prefab with(Object component) {
        List<Object> changed = new ArrayList<>(components);
        int index = indexOf(components, component.getClass());
        if (index < 0) {
            changed.add(component);
        } else {
            changed.set(index, component);
        }
        return new Prefab(name, entityType, changed);
    }

    /** Whether it has a component of this type. */
    public boolean has(Class<?> component) {
        return indexOf(components, component) >= 0;
    }

    /** Throws {@link NoSuchElementException} unless it has the component. */
    public <T> T get(Class<T> component) {
        if (!has(component)) {
            throw new NoSuchElementException("The prefab " + name + " has no " + component.getSimpleName());
        }
        return component.cast(components.get(indexOf(components, component)));
    }

    private static int indexOf(List<Object> components, Class<?> type) {
        for (int i = 0; i < components.size(); i++) {
            if (components.get(i).getClass() == type) {
                return i;
            }
        }
        return -1;
    }
}
