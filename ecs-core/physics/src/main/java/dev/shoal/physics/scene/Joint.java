package dev.shoal.physics.scene;

/** A joint. An end that is no entity is the world's own body. */
public abstract class Joint extends Slotted implements Constraint {
    /** The words that every joint's row has. */
    protected static final int MOTOR_SPEED = 4;

    static final int A = 1;
    static final int B = 2;
    private static final int COLLIDES = 3;

    public Body a;
    public Body b;

    /** Whether it has borne more than its limit in the last step. */
    public boolean broken;

    protected Joint(int slot, Body world) {
        super(slot);
        a = world;
        b = world;
    }

    /** Of its two bodies, one that is dynamic if either is. */
    public final Body owner() {
        return b.isDynamic() ? b : a;
    }

    @Override
    public final int ownerIndex() {
        return owner().index;
    }

    public final Body other(Body end) {
        return end.equals(a) ? b : a;
    }

    /** Whether its motor has a speed, which keeps its bodies awake. */
    public final boolean isDriven() {
        return row[MOTOR_SPEED] != 0;
    }

    final boolean collides() {
        return row[COLLIDES] != 0;
    }

    /** Takes its settings from its row. Throws if they are not sound. */
    protected abstract void readRow();
}
