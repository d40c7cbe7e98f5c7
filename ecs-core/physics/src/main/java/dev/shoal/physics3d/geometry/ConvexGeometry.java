package dev.shoal.physics3d.geometry;

import dev.shoal.extension.Geometry;
import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics3d.math.Vector;
import java.util.function.IntConsumer;

/** A hull as the game's queries see it. Nothing may change the shape. */
public record ConvexGeometry(Convex shape) implements Geometry {
    @Override
    public int pieces() {
        return shape.count() < 3 ? 0 : 1;
    }

    @Override
    public void bound(double[] into) {
        Box box = new Box();
        shape.bound(new Vector(), 0, box);
        box.write(into);
    }

    @Override
    public void find(double[] box, double[] motion, IntConsumer pieces) {
        pieces.accept(0);
    }

    @Override
    public void describe(int piece, Sink into) {
        double[] corners = shape.corners;
        double[] planes = shape.planes;
        int[] edges = shape.topology.edges;
        for (int at = 0; at < 3 * shape.count(); at += 3) {
            into.corner(corners[at], corners[at + 1], corners[at + 2]);
        }
        for (int at = 0; at < Convex.PLANE * shape.topology.faces.length; at += Convex.PLANE) {
            into.face(planes[at], planes[at + 1], planes[at + 2]);
        }
        for (int edge = 0; edge < edges.length; edge += Topology.EDGE) {
            double x = corners[3 * edges[edge + 1]] - corners[3 * edges[edge]];
            double y = corners[3 * edges[edge + 1] + 1] - corners[3 * edges[edge] + 1];
            double z = corners[3 * edges[edge + 1] + 2] - corners[3 * edges[edge] + 2];
            into.edge(x, y, z);
            if (shape.topology.isFlat()) {
                into.face(y * planes[2] - z * planes[1], z * planes[0] - x * planes[2], x * planes[1] - y * planes[0]);
            }
        }
    }
}
