package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.mesh.PolygonMesh;
import dev.shoal.navmesh.state.Furnishing;
import dev.shoal.world.Draw;

/** The inspector's layer: walls in white and other edges in grey, closed areas and obstacles in red, dear areas in yellow, and links as arrows. */
final class Drawing {
    private Drawing() {}

    static void draw(Furnishing furnishing, Draw draw) {
        Ground ground = furnishing.ground;
        PolygonMesh mesh = ground.mesh;
        for (int edge = 0; edge < mesh.edgeCount(); edge++) {
            int cost = ground.cost(mesh.polygonOf(edge));
            int next = mesh.next(edge);
            if (mesh.twin(edge) < edge || cost != ground.leastCost()) {
                draw.line(
                        new Vec3(mesh.x(edge), mesh.y(edge), mesh.z(edge)),
                        new Vec3(mesh.x(next), mesh.y(next), mesh.z(next)),
                        cost == Ground.BLOCKED
                                ? Draw.RED
                                : cost > ground.leastCost()
                                        ? Draw.YELLOW
                                        : mesh.twin(edge) < 0 ? Draw.WHITE : Draw.GREY);
            }
        }
        furnishing.footprints().forEach(footprint -> draw.path(footprint.outline(), Fix.ZERO, Draw.RED));
        furnishing
                .passages()
                .forEach(passage ->
                        draw.arrow(passage.from().toVec3(), passage.to().toVec3(), Draw.BLUE));
    }
}
