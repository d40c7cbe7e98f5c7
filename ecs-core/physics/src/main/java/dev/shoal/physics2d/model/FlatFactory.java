package dev.shoal.physics2d.model;

import dev.shoal.collision.Shape2;
import dev.shoal.physics.broadphase.Proxy;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Factory;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.RowLayout;

/** Makes the objects of a scene in the plane. */
public final class FlatFactory implements Factory {
    /** The words of a body's row. */
    static final int X = RowLayout.SHAPE + 2 + Shape2.MAX_CORNERS;

    static final int Y = X + 1;
    static final int TURN = X + 2;
    static final int VELOCITY_X = X + 3;
    static final int VELOCITY_Y = X + 4;
    static final int SPIN = X + 5;

    @Override
    public RowLayout layout() {
        return new RowLayout(X, VELOCITY_X, SPIN + 1);
    }

    @Override
    public Body body(int slot) {
        return new FlatBody(slot);
    }

    @Override
    public Fixture fixture(int slot, Proxy proxy, Body world) {
        return new FlatFixture(slot, proxy, world);
    }

    @Override
    public Joint joint(int slot, Body world) {
        return new FlatJoint(slot, world);
    }
}
