package dev.shoal.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to do with saved data that the game's schema no longer has a place for. Each method returns a changed copy. */
public final class Migrations {
    /** Refuses a save of which anything would be lost. */
    public static final Migrations NONE = new Migrations(List.of(), Map.of(), List.of(), false);

    private final List<String> dropped;
    private final Map<Class<?>, Function<Saved, ?>> conversions;
    private final List<Move> moves;
    private final boolean changedTables;

    /** What was given to {@link #move}. */
    public record Move(String from, Class<?> to, Function<Saved, ?> conversion) {}

    private Migrations(
            List<String> dropped,
            Map<Class<?>, Function<Saved, ?>> conversions,
            List<Move> moves,
            boolean changedTables) {
        this.moves = moves;
        this.dropped = dropped;
        this.conversions = conversions;
        this.changedTables = changedTables;
    }

    /** Lets a save load with other tables or prefabs than it was made with. Its references then lead to today's rows. */
    public Migrations acceptChangedTables() {
        return new Migrations(dropped, conversions, moves, true);
    }

    /** Lets a load lose what a refusal names: a declaration, a field such as {@code Health.mana}, a flag or a system. A load logs a warning for a name that the game still has, or whose owner it does not know. */
    public Migrations drop(String name) {
        return new Migrations(
                Stream.concat(dropped.stream(), Stream.of(name)).toList(), conversions, moves, changedTables);
    }

    /** Makes each value of a component, singleton, input, config or setup whose saved fields differ from today's. For a singleton or an entity type's component that the save lacks, it gets no fields. */
    public <T> Migrations convert(Class<T> type, Function<Saved, T> conversion) {
        Map<Class<?>, Function<Saved, ?>> all = new HashMap<>(conversions);
        all.put(type, conversion);
        return new Migrations(dropped, Map.copyOf(all), moves, changedTables);
    }

    /**
     * Moves what the game no longer has into a component. Each saved entity that has {@code from} gets the component, and {@code from} is dropped.
     *
     * @param from a component, or a field of one such as {@code Health.mana}
     * @param conversion gets the whole old entity, with a {@linkplain Saved#struct struct} for each component
     */
    public <T> Migrations move(String from, Class<T> to, Function<Saved, T> conversion) {
        return new Migrations(
                dropped,
                conversions,
                Stream.concat(moves.stream(), Stream.of(new Move(from, to, conversion)))
                        .toList(),
                changedTables);
    }

    /** In the order in which they were given. Of two that make one entity's component, the later counts. */
    public List<Move> moves() {
        return moves;
    }

    /** Whether it has had {@link #acceptChangedTables}. */
    public boolean acceptsChangedTables() {
        return changedTables;
    }

    /** The types given to {@link #convert}. */
    public Set<Class<?>> convertedTypes() {
        return conversions.keySet();
    }

    /** The names given to {@link #drop}, in order. */
    public List<String> droppedNames() {
        return dropped;
    }

    /** Whether a name was given to {@link #drop} or to {@link #move}. */
    public boolean drops(String name) {
        return dropped.contains(name) || moves.stream().anyMatch(move -> move.from.equals(name));
    }

    /** What was given to {@link #convert} for a type, or null. */
    public @Nullable Function<Saved, ?> conversion(Class<?> type) {
        return conversions.get(type);
    }
}
