package dev.shoal.physics.scene;

import dev.shoal.physics.broadphase.Proxy;

/** Makes the objects of a scene, in one number of dimensions. */
public interface Factory {
    RowLayout layout();

    Body body(int slot);

    Fixture fixture(int slot, Proxy proxy, Body world);

    Joint joint(int slot, Body world);
}
