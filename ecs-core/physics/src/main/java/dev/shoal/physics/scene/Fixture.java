package dev.shoal.physics.scene;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.broadphase.Proxy;
import org.jspecify.annotations.Nullable;

/** One convex shape of a body, with its material and its layers. */
public abstract class Fixture extends Slotted {
    /** Around the shape, and half the speculative distance more. */
    public final Box box = new Box();

    public final Proxy proxy;

    /** While it is out of use, this is the world's own body. */
    public Body body;

    public int layers;
    public int blockedBy;
    public int notices;
    public boolean trigger;
    public double density;
    public double friction;
    public double restitution;

    /** How far a point inside it, its <i>middle</i>, is from its surface. */
    public double thickness;

    /** How far its corners are from a dynamic body's centre, at most. */
    public double coreReach;

    /** The rows of the {@linkplain Components#extras further components} that it has. */
    protected final long[] @Nullable [] extras;

    protected Fixture(int slot, Proxy proxy, Body world, int extraCount) {
        super(slot);
        extras = new long[extraCount][];
        this.proxy = proxy;
        body = world;
    }

    /** Whether two fixtures need the narrow phase. They then belong to one island, too. */
    public final boolean meets(Fixture other) {
        return box.overlaps(other.box) && blocks(other) && other.proxy.isPlaced() && mayTouch(body, other.body);
    }

    /** Whether a dynamic fixture meets another and is the B of their contact. So each pair is found once. */
    public final boolean isSecondOfPair(Fixture other) {
        return (other.slot < slot || !other.body.isDynamic()) && meets(other);
    }

    /** Whether anything can block it. Only then is it in the broad phase. */
    public final boolean collides() {
        return !trigger && layers != 0 && blockedBy != 0;
    }

    /** Whether the layers of two fixtures let them collide. */
    public final boolean blocks(Fixture other) {
        return (layers & other.blockedBy) != 0 && (other.layers & blockedBy) != 0;
    }

    /** Whether two bodies may collide, by their kinds and their joints. */
    public static boolean mayTouch(Body a, Body b) {
        if (a.equals(b) || !(a.isDynamic() || b.isDynamic())) {
            return false;
        } else if (a.character != null || b.character != null) {
            // The controller keeps a character out of everything else.
            if (!a.isDynamic() || !b.isDynamic() || (a.character != null && b.character != null)) {
                return false;
            }
        }
        Body fewer = a.joints.size() <= b.joints.size() ? a : b;
        for (int i = 0; i < fewer.joints.size(); i++) {
            Joint joint = fewer.joints.get(i);
            if (!joint.collides() && joint.other(fewer).equals(fewer.equals(a) ? b : a)) {
                return false;
            }
        }
        return true;
    }

    /** What a word of a part's pose has more than its body's. */
    protected long rawOffset(int word) {
        return 0;
    }

    /** Takes its shape from its row, and returns whether there is one. Throws if the shape is not sound. */
    protected abstract boolean readShape();

    /** Moves the shape and its {@link #box} to its body's pose. */
    protected abstract void follow();
}
