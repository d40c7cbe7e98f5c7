package dev.shoal.physics2d.collide;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics2d.geometry.Hull;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.geometry.NarrowPhase;
import dev.shoal.physics2d.geometry.Nearest;
import dev.shoal.physics2d.model.FlatFixture;

/**
 * Removes <i>ghost contacts</i>. Shapes that are flush and move as one, such as tiles or the pieces of an outline, have faces and
 * corners inside their common surface, on which a sliding body would catch. A normal is a ghost if a neighbouring shape reaches out
 * along it from the same point. The contact then takes the best face that no neighbour covers. Jolt's "enhanced internal edge removal" has the same aim.
 */
final class Seams {
    /** Shapes this near count as flush. */
    private static final double FLUSH = 1e-3;

    /** How far out along the normal a neighbour is probed, and how far its nearest point must follow. They resolve a tenth of a degree. */
    private static final double PROBE = 0.05;

    private static final double FOLLOWS = 1e-4;

    private final Scene scene;
    private final Settings settings;
    private final NarrowPhase narrowPhase;
    private final Nearest nearest = new Nearest();
    private final Box box = new Box();
    private final IntList found = new IntList();

    Seams(Scene scene, Settings settings, NarrowPhase narrowPhase) {
        this.scene = scene;
        this.settings = settings;
        this.narrowPhase = narrowPhase;
    }

    /** Mends a manifold for the seams of one side, which is A unless {@code ofB}. */
    void mend(FlatFixture a, FlatFixture b, boolean ofB, Manifold manifold) {
        FlatFixture own = ofB ? b : a;
        if (manifold.count == 0 || (own.body.kind != Body.Kind.STATIC && own.body.fixtures.size() == 1)) {
            return;
        }
        FlatFixture other = ofB ? a : b;
        double offsetX = b.body().x - a.body().x;
        double offsetY = b.body().y - a.body().y;
        if (!isGhost(own, other, manifold, ofB ? offsetX : 0, ofB ? offsetY : 0, ofB)) {
            return;
        }
        int face = bestOpenFace(own, other);
        manifold.count = 0;
        if (face >= 0) {
            narrowPhase.clip(a.hull, b.hull, offsetX, offsetY, face, ofB, manifold);
            manifold.count = manifold.leastSeparation() <= Tolerances.SPECULATIVE ? manifold.count : 0;
        }
    }

    private boolean isGhost(
            FlatFixture own, FlatFixture other, Manifold manifold, double originX, double originY, boolean ofB) {
        int face = ofB ? manifold.faceB : manifold.faceA;
        if (face >= 0) {
            return isCovered(own, other, face, manifold.x1 - originX, manifold.y1 - originY)
                    && (manifold.count == 1
                            || isCovered(own, other, face, manifold.x2 - originX, manifold.y2 - originY));
        }
        double outX = ofB ? -manifold.normalX : manifold.normalX;
        double outY = ofB ? -manifold.normalY : manifold.normalY;
        double back = manifold.leastSeparation() / 2;
        return neighbourReaches(
                own,
                other,
                manifold.deepestX() - originX - outX * back,
                manifold.deepestY() - originY - outY * back,
                outX,
                outY);
    }

    /** Of the open faces that the other shape's middle lies in front of, the one that it is least behind. From inside, any open face will do. */
    private int bestOpenFace(FlatFixture own, FlatFixture other) {
        double offsetX = other.body().x - own.body().x;
        double offsetY = other.body().y - own.body().y;
        double middleX = offsetX + other.body().rotation.x(other.middleX, other.middleY);
        double middleY = offsetY + other.body().rotation.y(other.middleX, other.middleY);
        nearest.measure(own.hull, middleX, middleY);
        boolean isInside = nearest.distance <= 0;
        int best = -1;
        double widest = Double.NEGATIVE_INFINITY;
        for (int face = 0; own.hull.count > 1 && face < own.hull.count; face++) {
            double gap = own.hull.gap(face, other.hull, offsetX, offsetY);
            if (gap > widest
                    && (isInside || own.hull.height(face, middleX, middleY) > 0)
                    && !isCovered(own, other, face, middleX, middleY)) {
                best = face;
                widest = gap;
            }
        }
        return best;
    }

    /** Tests a face beside a point. It keeps off the face's ends, where the floor would seem to cover the foot of a wall. */
    private boolean isCovered(FlatFixture own, FlatFixture other, int face, double x, double y) {
        Hull hull = own.hull;
        double inset = Math.min(Tolerances.SLOP, hull.length(face) / 2);
        double along = Math.max(inset, Math.min(hull.along(face, x, y), hull.length(face) - inset));
        double outX = hull.normalX(face);
        double outY = hull.normalY(face);
        return neighbourReaches(
                own,
                other,
                hull.x(face) - outY * along + outX * hull.radius,
                hull.y(face) + outX * along + outY * hull.radius,
                outX,
                outY);
    }

    /** The point is on the shape's surface, and relative to its body. */
    private boolean neighbourReaches(FlatFixture own, FlatFixture other, double x, double y, double outX, double outY) {
        box.around(own.body().x + x, own.body().y + y, FLUSH);
        found.truncate(0);
        scene.treeOf(own.body).query(box, found);
        for (int i = 0; i < found.size(); i++) {
            FlatFixture neighbour = (FlatFixture) scene.fixture(found.get(i));
            if (isNeighbour(own, neighbour, other)
                    && reaches(
                            neighbour.hull,
                            x + (own.body().x - neighbour.body().x),
                            y + (own.body().y - neighbour.body().y),
                            outX,
                            outY)) {
                return true;
            }
        }
        return false;
    }

    private boolean isNeighbour(FlatFixture own, FlatFixture neighbour, FlatFixture other) {
        return !neighbour.equals(own)
                && (own.body.kind == Body.Kind.STATIC || neighbour.body.equals(own.body))
                && neighbour.blocks(other)
                && ((neighbour.layers & settings.oneWayLayers) == 0 || (own.layers & settings.oneWayLayers) != 0);
    }

    private boolean reaches(Hull hull, double x, double y, double outX, double outY) {
        nearest.measure(hull, x, y);
        if (nearest.distance > FLUSH) {
            return false;
        }
        double gap = Math.max(0, nearest.distance);
        double startX = -nearest.normalX * gap;
        double startY = -nearest.normalY * gap;
        nearest.measure(hull, x + PROBE * outX, y + PROBE * outY);
        double probeGap = Math.max(0, nearest.distance);
        double followedX = PROBE * outX - nearest.normalX * probeGap - startX;
        double followedY = PROBE * outY - nearest.normalY * probeGap - startY;
        return followedX * outX + followedY * outY > FOLLOWS * FOLLOWS / PROBE;
    }
}
