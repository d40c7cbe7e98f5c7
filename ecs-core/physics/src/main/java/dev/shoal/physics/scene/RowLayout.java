package dev.shoal.physics.scene;

/**
 * Where the words of a body's, a static body's and a part's row lie. Each row has the entity, the collider, the shape and the
 * pose. A body's goes on with its velocity, its spin and its sleep, and a part's with its body.
 *
 * @param pose the first word of the position, which the turn follows
 * @param motion the first word after the pose
 * @param asleep the first word after the spin
 */
public record RowLayout(int pose, int motion, int asleep) {
    public static final int LAYERS = 1;
    public static final int NOTICES = 2;
    public static final int TRIGGER = 3;
    public static final int SHAPE = 4;

    int stillTicks() {
        return asleep + 1;
    }

    int partsBody() {
        return motion;
    }
}
