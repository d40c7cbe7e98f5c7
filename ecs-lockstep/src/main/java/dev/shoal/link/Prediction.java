package dev.shoal.link;

import static java.util.Objects.requireNonNull;

import dev.shoal.world.Entity;
import dev.shoal.world.WorldState;
import java.util.List;

/**
 * What a thin client computes ahead of the server. Give the same to the server's and the clients' {@code MatchOptions}. Each {@code with} method
 * returns a changed copy.
 */
public final class Prediction {
    /** The seat of an entity that no player owns. */
    public static final int NOBODY = -1;

    private final Owner owner;
    private final List<Class<?>> systems;
    private final List<Class<?>> revealed;
    private final List<Class<?>> exact;

    /** Says whose an entity is. Only the server asks, and whatever it throws ends the room. */
    @FunctionalInterface
    public interface Owner {
        /** A seat, or {@link #NOBODY}. The entity is alive in the state. */
        int seatOf(WorldState state, Entity entity);
    }

    private Prediction(Owner owner, List<Class<?>> systems, List<Class<?>> revealed, List<Class<?>> exact) {
        this.owner = owner;
        this.systems = systems;
        this.revealed = revealed;
        this.exact = exact;
    }

    /** A client runs these systems and groups, in the game's order. Their loops take only its seats' entities, and those that they spawn. */
    public static Prediction of(Owner owner, Class<?>... systems) {
        return new Prediction(requireNonNull(owner), List.of(systems), List.of(), List.of());
    }

    /** An entity's owner gets these components whole, with what is {@code @Unsent} in them. An {@code Rng} is never sent. */
    public Prediction withRevealed(Class<?>... components) {
        return new Prediction(owner, systems, List.of(components), exact);
    }

    /** These components are not {@code @Quantised} on any entity: those that predicted systems read from the level. Owned entities and singletons never are. */
    public Prediction withExact(Class<?>... components) {
        return new Prediction(owner, systems, revealed, List.of(components));
    }

    /** As given to {@link #of}. */
    public Owner owner() {
        return owner;
    }

    /** As given to {@link #of}. */
    public List<Class<?>> systems() {
        return systems;
    }

    /** As given to {@link #withRevealed}. */
    public List<Class<?>> revealed() {
        return revealed;
    }

    /** As given to {@link #withExact}. */
    public List<Class<?>> exact() {
        return exact;
    }
}
