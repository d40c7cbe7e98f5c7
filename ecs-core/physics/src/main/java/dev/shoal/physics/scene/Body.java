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

    public double inverseMass;

    /** How far its shapes reach from its centre. */
    public double reach;

    /** Of its fixtures that collide: the least thickness, and how far their corners are from its centre. */
    public double thinnest;

    public double coreReach;

    /** Whether it is deep in something immovable in the running step, and so could be pressed through. */
    public boolean pressed;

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

    public final boolean isBullet() {
        return bullet && isDynamic();
    }

    public abstract double upwardSpeed();

    public abstract double speed();

    /** Whether a move and a turn in so many seconds are slow enough for sleep. */
    public final boolean isSlow(double distance, double angle, double seconds) {
        return distance + Math.abs(angle) * reach < Tolerances.SLEEP_SPEED * seconds;
    }

    /** A fixture's density. Triggers have mass only in a body that has no other shape. */
    protected final double densityOf(Fixture fixture) {
        for (int i = 0; fixture.trigger && i < fixtures.size(); i++) {
            if (!fixtures.get(i).trigger) {
                return 0;
            }
        }
        return fixture.density;
    }

    /** Takes in a fixture whose reach has been measured, and which has a radius around its corners. */
    protected final void extendBy(Fixture fixture, double radius) {
        reach = Math.max(reach, fixture.coreReach + radius);
        if (fixture.collides()) {
            thinnest = Math.min(thinnest, fixture.thickness);
            coreReach = Math.max(coreReach, fixture.coreReach);
        }
    }

    /** Makes it weigh nothing and reach nowhere. */
    protected final void clearMass() {
        inverseMass = 0;
        reach = 0;
        coreReach = 0;
        thinnest = Double.POSITIVE_INFINITY;
    }

    /** Computes its mass from its fixtures. Throws if it is dynamic and has none. */
    protected abstract void weigh();

    /** Takes its pose and velocity from its row. */
    protected abstract void readRow();
}
