package dev.shoal.manual.maze;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshNavigation;
import dev.shoal.navmesh.Obstacle;
import dev.shoal.navmesh.OffMeshLink;
import dev.shoal.world.Changes;

/** Further calls on the maze. */
final class Furniture {
    private Furniture() {}

    static void furnish(MeshNavigation navigation, Changes changes) {
        navigation.setCost("floor", 3);
        changes.spawn(Obstacle.of(Vec3.of(4, 0, 0), Shape2.circle(Fix.HALF)));
        changes.spawn(OffMeshLink.oneWay(Vec3.of(7, 0, 8), Vec3.of(1, 0, 2)));
    }
}
