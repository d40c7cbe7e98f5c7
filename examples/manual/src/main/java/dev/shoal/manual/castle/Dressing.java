package dev.shoal.manual.castle;

import dev.shoal.collision.Hits;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.physics3d.Levels;
import dev.shoal.physics3d.Mesh3;

/** Further calls on the castle. */
final class Dressing {
    private Dressing() {}

    static Mesh3 withIce() {
        return Mesh3.of("castle.level").withMaterial("ice", Material.DEFAULT.withFriction(Fix.ZERO));
    }

    static boolean isOverIce(Vec3 at, Space<Vec3> space, Levels levels) {
        Hits<Vec3> below = space.castRay(at, Vec3.of(0, -2, 0), 1);
        return !below.isEmpty()
                && levels.get("castle.level").material(below.get(0).piece()).equals("ice");
    }
}
