package dev.shoal.physics2d.model;

import dev.shoal.physics.broadphase.Proxy;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.RowLayout;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics2d.geometry.Hull;
import dev.shoal.physics2d.geometry.Moments;

/** A fixture in the plane. */
public final class FlatFixture extends Fixture {
    /** Both are relative to the body's origin: as it was given, and turned as the body is. */
    public final Hull local = new Hull();

    public final Hull hull = new Hull();

    /** A point inside the local hull. */
    public double middleX;

    public double middleY;

    final Moments moments = new Moments();

    FlatFixture(int slot, Proxy proxy, Body world) {
        super(slot, proxy, world, 0);
    }

    public FlatBody body() {
        return (FlatBody) body;
    }

    /** A point at the origin is what an empty field holds, and counts as no shape. */
    @Override
    protected boolean readShape() {
        if (!local.read(row, RowLayout.SHAPE)) {
            throw refusal("its shape has corners that are repeated, concave or clockwise. Make it with Shape2.polygon");
        }
        moments.measure(local);
        middleX = 0;
        middleY = 0;
        for (int corner = 0; corner < local.count; corner++) {
            middleX += local.x(corner) / local.count;
            middleY += local.y(corner) / local.count;
        }
        double depth = local.count < 3 ? 0 : Double.POSITIVE_INFINITY;
        for (int face = 0; local.count > 2 && face < local.count; face++) {
            depth = Math.min(depth, -local.height(face, middleX, middleY));
        }
        thickness = depth + local.radius;
        return row[RowLayout.SHAPE] != 0 || local.radius > 0;
    }

    @Override
    protected void follow() {
        hull.setTurned(local, 0, 0, body().rotation);
        hull.bound(body().x, body().y, Tolerances.SPECULATIVE / 2, box);
    }

    void measureReach(double centreX, double centreY) {
        double square = 0;
        for (int corner = 0; corner < local.count; corner++) {
            double x = local.x(corner) - centreX;
            double y = local.y(corner) - centreY;
            square = Math.max(square, x * x + y * y);
        }
        coreReach = Math.sqrt(square);
    }
}
