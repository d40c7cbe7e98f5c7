package dev.shoal.data;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * An entity that is composed in data. {@code Changes.spawn} takes one.
 *
 * @param entityType the {@code @EntityType} that its entities count as, if any
 * @param components one value of each component, and its {@link Children} if it has any
 */
public record Prefab(String name, @Nullable Class<?> entityType, List<Object> components) {
    /** Stands among a prefab's components for the prefabs that are spawned with it, as its children. */
    public record Children(List<Prefab> prefabs) {
        /** The most descendants of a prefab. */
        public static final int MAX_COUNT = 1 << 16;

        /** The most generations below a prefab. */
        public static final int MAX_DEPTH = 64;

        /** Throws {@link IllegalArgumentException} past either limit. */
        public Children {
            prefabs = List.copyOf(prefabs);
            List<Prefab> generation = prefabs;
            for (int depth = 1, count = 0; !generation.isEmpty(); depth++) {
                count += generation.size();
                if (depth > MAX_DEPTH || count > MAX_COUNT) {
                    throw new IllegalArgumentException(
                            "A prefab has up to " + MAX_COUNT + " descendants, in up to " + MAX_DEPTH + " generations");
                }
                generation = generation.stream()
                        .flatMap(each -> each.children().stream())
                        .limit(MAX_COUNT + 1)
                        .toList();
            }
        }
    }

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

    /** A copy with these children, in place of any. A spawn gives each the game's {@code @Parent} field. */
    public Prefab withChildren(List<Prefab> children) {
        return with(new Children(children));
    }

    /** Those that are spawned with it. */
    public List<Prefab> children() {
        return has(Children.class) ? get(Children.class).prefabs() : List.of();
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
