package dev.shoal.view;

import static java.util.Objects.requireNonNull;

import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One object of yours, such as a sprite, for each entity that passes a filter. It goes by origin key: an entity that is
 * predicted and then confirmed keeps its object, and another that gets the same handle does not. For one thread.
 */
public final class Bindings<V> {
    private final Filter filter;
    private final BiFunction<WorldState, Entity, V> appear;
    private final Consumer<V> disappear;
    private final Map<Long, V> objects = new LinkedHashMap<>();
    private Map<Long, Entity> entities = Map.of();
    private @Nullable WorldState seen;

    /** {@code appear} makes an entity's object, which is not null, and {@code disappear} gets that when the entity is gone. */
    public Bindings(Filter filter, BiFunction<WorldState, Entity, V> appear, Consumer<V> disappear) {
        this.filter = filter;
        this.appear = appear;
        this.disappear = disappear;
    }

    /** Calls {@code disappear} and then {@code appear} for whatever differs in the view's current state. */
    public void update(View view) {
        WorldState state = view.current();
        if (state.equals(seen)) {
            return;
        }
        Map<Long, Entity> present = new LinkedHashMap<>();
        state.query(filter).forEach(entity -> present.put(state.origin(entity), entity));
        entities = present;
        for (long origin : objects.keySet().stream()
                .filter(key -> !present.containsKey(key))
                .toList()) {
            disappear.accept(requireNonNull(objects.remove(origin)));
        }
        present.forEach((origin, entity) -> objects.computeIfAbsent(
                origin, _ -> requireNonNull(appear.apply(state, entity), "appear returned null")));
        seen = state;
    }

    /** The object for an origin key, as {@link Track#origin} gives it, or null. */
    public @Nullable V get(long origin) {
        return objects.get(origin);
    }

    /** Gives each object with its entity's handle in the state of the last update, the oldest object first. */
    public void forEach(BiConsumer<Entity, V> action) {
        objects.forEach((origin, object) -> action.accept(requireNonNull(entities.get(origin)), object));
    }
}
