package dev.shoal.relay;

import dev.shoal.world.Entity;
import dev.shoal.world.WorldState;
import java.util.function.Predicate;

/**
 * What each player of a thin room may know. It has no effect on the world. A server with several threads may ask about several rooms at once. Whatever it throws
 * ends the room.
 */
@FunctionalInterface
public interface Sight {
    /** The seat of a client that has none. */
    int SPECTATOR = -1;

    /**
     * The entities of a state that a seat sees. The test is asked only about entities that are alive there, and only until
     * the next call. The rest never reach that client, nor do the events that they cause or that name them.
     */
    Predicate<Entity> of(WorldState state, int seat);

    /** Whether a seat hears an event that no hidden entity keeps from it. {@code state} is that after the event's tick. */
    default boolean hears(WorldState state, int seat, Object event) {
        return true;
    }
}
