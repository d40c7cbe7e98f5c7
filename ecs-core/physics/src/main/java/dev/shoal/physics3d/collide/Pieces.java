package dev.shoal.physics3d.collide;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.mesh.TriangleMesh;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidFixture;
import java.util.function.IntConsumer;

/** The convex pieces of a fixture that a box meets: its own shape, or some of its triangles. An instance serves one thread. */
final class Pieces {
    private static final double[] STILL = new double[3];

    private final IntList found = new IntList();
    private final IntConsumer add = found::add;
    private final Convex triangle = new Convex();
    private final Vector a = new Vector();
    private final Vector b = new Vector();
    private final Vector c = new Vector();
    private final double[] ownBox = new double[6];

    /** Returns how many there are. */
    int find(SolidFixture fixture, Box box) {
        found.truncate(0);
        if (fixture.mesh == null) {
            found.add(-1);
            return 1;
        }
        SolidBody body = fixture.body();
        body.turn.turnBack(a.set(box.lowX + box.highX, box.lowY + box.highY, box.lowZ + box.highZ)
                .scale(0.5)
                .subtract(body.at));
        double margin = Tolerances.SPECULATIVE / 2 + fixture.shape.radius;
        b.set(margin, margin, margin);
        widen(body, c.set(box.highX - box.lowX, 0, 0));
        widen(body, c.set(0, box.highY - box.lowY, 0));
        widen(body, c.set(0, 0, box.highZ - box.lowZ));
        c.set(a).subtract(b).write(ownBox, 0);
        a.add(b).write(ownBox, 3);
        fixture.mesh.find(ownBox, STILL, add);
        return found.size();
    }

    /** A piece's triangle, or -1. */
    int triangle(int piece) {
        return found.get(piece);
    }

    /** A piece, relative to its body's origin. It lasts until the next call. */
    Convex get(SolidFixture fixture, int piece) {
        TriangleMesh mesh = fixture.mesh;
        if (mesh == null) {
            return fixture.shape;
        }
        Quaternion turn = fixture.body().turn;
        int number = found.get(piece);
        triangle.setTriangle(
                turn.turn(mesh.corner(number, 0, a)),
                turn.turn(mesh.corner(number, 1, b)),
                turn.turn(mesh.corner(number, 2, c)));
        triangle.radius = fixture.shape.radius;
        return triangle;
    }

    private void widen(SolidBody body, Vector side) {
        body.turn.turnBack(side);
        b.set(b.x + Math.abs(side.x) / 2, b.y + Math.abs(side.y) / 2, b.z + Math.abs(side.z) / 2);
    }
}
