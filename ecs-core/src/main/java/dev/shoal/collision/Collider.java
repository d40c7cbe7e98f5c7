package dev.shoal.collision;

/**
 * A field that puts its component's entities into the {@link Space}. The component also has one shape, its position in a
 * field {@code at}, and its rotation in a field {@code turn} if it turns.
 *
 * @param layers a bit for each layer that it is on. With none, nothing finds it.
 * @param mask a bit for each layer whose {@link Contact}s it is told of
 * @param trigger whether it only notices: casts, slides and separation pass through it
 */
public record Collider(int layers, int mask, boolean trigger) {
    /** The mask of all 32 layers. */
    public static final int ALL = -1;

    /** A solid that is told of no contact. */
    public static Collider on(int layers) {
        return new Collider(layers, 0, false);
    }

    /** A copy that is told of its contacts with these layers. */
    public Collider noticing(int mask) {
        return new Collider(layers, mask, trigger);
    }

    /** A copy that blocks nothing. */
    public Collider asTrigger() {
        return new Collider(layers, mask, true);
    }
}
