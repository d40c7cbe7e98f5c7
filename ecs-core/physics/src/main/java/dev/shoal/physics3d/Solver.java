package dev.shoal.physics3d;

import dev.shoal.extension.Provided;
import dev.shoal.physics.Bullet;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.Damping;
import dev.shoal.physics.GravityScale;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.LockedRotation;
import dev.shoal.physics.Material;
import dev.shoal.physics.NeverSleeps;

/** The parameter by which {@link Bodies} reaches the extension's cache. */
@Provided(
        by = Physics3.class,
        changesState = true,
        writes = {Body3.class, Part3.class},
        reads = {
            StaticBody3.class,
            Hull3.class,
            Mesh3.class,
            RollingResistance.class,
            Joint3.class,
            Character3.class,
            Material.class,
            CollidesWith.class,
            Damping.class,
            GravityScale.class,
            Kinematic.class,
            LockedRotation.class,
            Bullet.class,
            NeverSleeps.class
        })
interface Solver {
    Simulation simulation();
}
