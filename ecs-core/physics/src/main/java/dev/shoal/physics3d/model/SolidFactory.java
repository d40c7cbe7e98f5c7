package dev.shoal.physics3d.model;

import dev.shoal.physics.broadphase.Proxy;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Factory;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.RowLayout;
import dev.shoal.physics3d.mesh.Meshes;

/** Makes the objects of a scene in space. */
public record SolidFactory(Meshes meshes) implements Factory {
    /** The words of a body's row. A part's has its offset after its body. */
    static final int RADIUS = RowLayout.SHAPE + 3;

    static final int SHAPE_TURN = RADIUS + 1;
    static final int AT = SHAPE_TURN + 4;
    static final int TURN = AT + 3;
    static final int VELOCITY = TURN + 4;
    static final int SPIN = VELOCITY + 3;
    static final int OFFSET = VELOCITY + 1;

    @Override
    public RowLayout layout() {
        return new RowLayout(AT, VELOCITY, SPIN + 3);
    }

    @Override
    public Body body(int slot) {
        return new SolidBody(slot);
    }

    @Override
    public Fixture fixture(int slot, Proxy proxy, Body world) {
        return new SolidFixture(slot, proxy, world, meshes);
    }

    @Override
    public Joint joint(int slot, Body world) {
        return new SolidJoint(slot, world);
    }
}
