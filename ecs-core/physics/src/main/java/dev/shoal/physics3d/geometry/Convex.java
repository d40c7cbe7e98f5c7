package dev.shoal.physics3d.geometry;

import dev.shoal.math.Vec3;
import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A convex shape: all that lies within a radius of its <i>core</i>, which is a point, a segment, a polygon or a polyhedron. */
public final class Convex {
    /** A plane's numbers: its outward normal, and its distance from the origin. */
    static final int PLANE = 4;

    public double radius;

    /** The cosine below which a face runs along a direction. */
    private static final double ALONG = 0.01;

    Topology topology = Topology.POINT;

    /** Three coordinates for each corner, and a plane for each face. */
    double[] corners = new double[3];

    double[] planes = {};

    public int count() {
        return topology.corners;
    }

    public Vector corner(int corner, Vector into) {
        return into.read(corners, 3 * corner);
    }

    /** Each face's corners. A point and a segment have one face, of all theirs. */
    public List<List<Vec3>> faces() {
        return (count() > 2 ? Stream.of(topology.faces).map(IntStream::of) : Stream.of(IntStream.range(0, count())))
                .map(face -> face.mapToObj(
                                corner -> corner(corner, new Vector()).toVec3())
                        .toList())
                .toList();
    }

    public void setPoint(Vector at) {
        reserve(Topology.POINT);
        at.write(corners, 0);
        radius = 0;
    }

    /** Makes its core a box around the origin. One that has at most one side is a segment or a point. */
    public void setBox(Vector half) {
        int sides = (half.x > 0 ? 1 : 0) + (half.y > 0 ? 1 : 0) + (half.z > 0 ? 1 : 0);
        reserve(sides == 0 ? Topology.POINT : sides == 1 ? Topology.SEGMENT : Topology.BOX);
        for (int corner = 0; corner < count(); corner++) {
            int signs = sides == 1 ? 7 * corner : corner;
            corners[3 * corner] = (signs & 1) == 0 ? -half.x : half.x;
            corners[3 * corner + 1] = (signs & 2) == 0 ? -half.y : half.y;
            corners[3 * corner + 2] = (signs & 4) == 0 ? -half.z : half.z;
        }
        Arrays.fill(planes, 0);
        for (int face = 0; face < topology.faces.length; face++) {
            planes[PLANE * face + face / 2] = face % 2 == 0 ? -1 : 1;
            planes[PLANE * face + 3] = face < 2 ? half.x : face < 4 ? half.y : half.z;
        }
    }

    /** It overwrites the last two corners. */
    public void setTriangle(Vector a, Vector b, Vector c) {
        reserve(Topology.TRIANGLE);
        radius = 0;
        a.write(corners, 0);
        b.write(corners, 3);
        c.write(corners, 6);
        Vector normal = b.setCross(b.subtract(a), c.subtract(a)).normalise();
        setPlane(0, normal, normal.dot(a));
        setPlane(1, normal.scale(-1), -planes[3]);
    }

    /** Makes it another shape that is first turned and then shifted. It overwrites {@code spare}, and the other may be this one. */
    public void setMoved(Convex other, Quaternion turn, Vector shift, Vector spare) {
        reserve(other.topology);
        radius = other.radius;
        for (int at = 0; at < 3 * count(); at += 3) {
            turn.turn(spare.read(other.corners, at)).add(shift).write(corners, at);
        }
        for (int face = 0; face < topology.faces.length; face++) {
            turn.turn(spare.read(other.planes, PLANE * face));
            setPlane(face, spare, other.planes[PLANE * face + 3] + spare.dot(shift));
        }
    }

    public void setShifted(Convex other, Vector shift) {
        reserve(other.topology);
        radius = other.radius;
        for (int at = 0; at < 3 * count(); at += 3) {
            corners[at] = other.corners[at] + shift.x;
            corners[at + 1] = other.corners[at + 1] + shift.y;
            corners[at + 2] = other.corners[at + 2] + shift.z;
        }
        for (int at = 0; at < PLANE * topology.faces.length; at += PLANE) {
            planes[at] = other.planes[at];
            planes[at + 1] = other.planes[at + 1];
            planes[at + 2] = other.planes[at + 2];
            planes[at + 3] = other.planes[at + 3] + shift.dot(other.planes, at);
        }
    }

    /** Writes the box around it when its origin is at a point, with a margin. */
    public void bound(Vector origin, double margin, Box into) {
        double around = radius + margin;
        into.lowX = origin.x + least(1, 0, 0) - around;
        into.lowY = origin.y + least(0, 1, 0) - around;
        into.lowZ = origin.z + least(0, 0, 1) - around;
        into.highX = origin.x - least(-1, 0, 0) + around;
        into.highY = origin.y - least(0, -1, 0) + around;
        into.highZ = origin.z - least(0, 0, -1) + around;
    }

    /** Writes the mean of its corners, and returns how far that is from its surface. */
    public double middle(Vector into) {
        into.clear();
        for (int at = 0; at < 3 * count(); at += 3) {
            into.set(
                    into.x + corners[at] / count(),
                    into.y + corners[at + 1] / count(),
                    into.z + corners[at + 2] / count());
        }
        double depth = topology.faces.length == 0 ? 0 : Double.POSITIVE_INFINITY;
        for (int at = 0; at < PLANE * topology.faces.length; at += PLANE) {
            depth = Math.min(depth, planes[at + 3] - into.dot(planes, at));
        }
        return Math.max(depth, 0) + radius;
    }

    /** How far the highest corner of a face is along a direction. */
    public double faceReach(int face, Vector direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (int corner : topology.faces[face]) {
            most = Math.max(most, direction.dot(corners, 3 * corner));
        }
        return most;
    }

    /** Whether another shape lies flush with a face that runs along a direction, and so slides past in that direction. */
    public boolean isGrazedBy(Convex other, Vector direction, double tolerance) {
        for (int at = 0; at < PLANE * topology.faces.length; at += PLANE) {
            if (Math.abs(direction.dot(planes, at)) < ALONG
                    && Math.abs(other.least(planes[at], planes[at + 1], planes[at + 2])
                                    - planes[at + 3]
                                    - radius
                                    - other.radius)
                            < tolerance) {
                return true;
            }
        }
        return false;
    }

    /** The corner that is least far along a direction. */
    int deepest(Vector direction) {
        int deepest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < count(); corner++) {
            double height = direction.dot(corners, 3 * corner);
            if (height < least) {
                least = height;
                deepest = corner;
            }
        }
        return deepest;
    }

    /** The least that any corner is along a direction. */
    double least(double x, double y, double z) {
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0, end = 3 * topology.corners; at < end; at += 3) {
            double along = x * corners[at] + y * corners[at + 1] + z * corners[at + 2];
            least = along < least ? along : least;
        }
        return least;
    }

    void setPlane(int face, Vector normal, double distance) {
        normal.write(planes, PLANE * face);
        planes[PLANE * face + 3] = distance;
    }

    void reserve(Topology next) {
        if (!topology.equals(next)) {
            topology = next;
            corners = corners.length < 3 * next.corners ? new double[3 * next.corners] : corners;
            planes = planes.length < PLANE * next.faces.length ? new double[PLANE * next.faces.length] : planes;
        }
    }
}
