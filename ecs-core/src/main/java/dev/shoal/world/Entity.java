package dev.shoal.world;

/**
 * A handle to an entity: a slot and a generation, so a handle to a destroyed entity never means a later one.
 *
 * <p>Handles roll back with the world: after a restore, the same bits may be given to another spawn. To recognise an
 * entity across rollbacks, use {@link Entities#origin}.
 */
public record Entity(long bits) implements Comparable<Entity> {
    /** No entity: what an {@code Entity} field holds when it is zero. */
    public static final Entity NONE = new Entity(0);

    /** Whether it is {@link #NONE}. A handle that is not may still be of a dead entity. */
    public boolean isNone() {
        return bits == 0;
    }

    /** Its slot: a number from zero that no other living entity has. Slots are used again, so they suit arrays. */
    public int slot() {
        return (int) bits;
    }

    /** An order that is the same on every machine, for breaking ties. */
    @Override
    public int compareTo(Entity other) {
        return Long.compare(bits, other.bits);
    }

    @Override
    public String toString() {
        return isNone() ? "no entity" : "entity " + Integer.toUnsignedString((int) bits) + "v" + (bits >>> 32);
    }
}
