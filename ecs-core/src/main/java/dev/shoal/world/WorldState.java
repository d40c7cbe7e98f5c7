package dev.shoal.world;

/** A state to read: a live world or a snapshot. Generated views take one, as in {@code PositionView.of(state, ball)}. */
public interface WorldState extends Entities {
    /** The number of ticks computed. */
    long tick();

    /** A hash of everything that can change a later tick. It is the same on every machine. */
    long checksum();

    /** The entities that pass a filter. */
    Query<Entity> query(Filter filter);

    /** Whether a system runs. */
    boolean isEnabled(Class<?> system);

    /** The whole state in a canonical form, for {@link World#load} in a world of the same game and options. */
    byte[] toBytes();
}
