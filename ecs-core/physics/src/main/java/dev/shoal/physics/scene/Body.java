package dev.shoal.physics.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A static, kinematic or dynamic body. */
public abstract class Body extends Slotted {
    public static final int AWAKE = -1;

    /** Both are in the order of slots. */
    public final List<Fixture> fixtures = new ArrayList<>();

    public final List<Joint> joints = new ArrayList<>();

    public Kind kind = Kind.STATIC;
    public double linearDamping;
    public double angularDamping;
    public double gravityScale;
    public boolean lockedRotation;
    public boolean bullet;
    public boolean neverSleeps;

    /** The row of its character component, or null. The solver changes a character's velocity, and the controller moves it. */
    public long @Nullable [] character;

    /** Where its island lies among those that sleep, or {@link #AWAKE}. */
    public int island = AWAKE;

    /** For how many steps it has been nearly still. */
    public int stillTicks;

    /** Its number in the running step, from 1. Zero for a body that takes no part, which the solver then holds still. */
    public int index;

    public enum Kind {
        STATIC,
        KINEMATIC,
        DYNAMIC
    }

    protected Body(int slot) {
        super(slot);
    }

    public final boolean isDynamic() {
        return kind == Kind.DYNAMIC;
    }

    /** Computes its mass from its fixtures. Throws if it is dynamic and has none. */
    protected abstract void weigh();

    /** Takes its pose and velocity from its row. */
    protected abstract void readRow();
}
