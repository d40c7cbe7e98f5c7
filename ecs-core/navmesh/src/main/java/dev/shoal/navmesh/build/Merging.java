package dev.shoal.navmesh.build;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Joins neighbours into larger convex polygons, by removing the edges that no corner needs (Hertel and Mehlhorn, 1983). Fewer polygons make a search faster. */
final class Merging {
    /** Faces are in one plane if their slopes differ by less. */
    private static final double COPLANAR = 1e-3;

    private final List<Edge> edges = new ArrayList<>();
    private final IntPredicate hasDetails;

    /** A half-edge. It is its own next once it has been removed. */
    static final class Edge {
        final Vec3 from;
        Face face;
        Edge next = this;
        Edge previous = this;

        @Nullable
        Edge twin;

        double slopeX;
        double slopeZ;
        int number = -1;

        Edge(Vec3 from, Face face) {
            this.from = from;
            this.face = face;
        }

        boolean isRemoved() {
            return next.equals(this);
        }
    }

    /** Faces whose sources have details keep their outlines. Throws {@link IllegalArgumentException} if two faces lie on the same side of an edge. */
    Merging(List<Face> faces, IntPredicate hasDetails) {
        this.hasDetails = hasDetails;
        Map<Segment, Edge> bySegment = new HashMap<>();
        for (Face face : faces) {
            List<Edge> ring = face.corners().stream()
                    .map(corner -> new Edge(corner, face))
                    .toList();
            for (int i = 0; i < ring.size(); i++) {
                Segment segment = new Segment(face.corner(i), face.corner(i + 1));
                link(ring.get(i), ring.get((i + 1) % ring.size()));
                if (bySegment.put(segment, ring.get(i)) == null) {
                    pair(ring.get(i), bySegment.get(segment.reversed()));
                } else if (!hasDetails.test(face.source())) {
                    throw new IllegalArgumentException(
                            "Two polygons overlap along the edge from " + segment.from() + " to " + segment.to());
                }
            }
            measureSlope(ring);
            edges.addAll(ring);
        }
    }

    /** Returns the edges of each polygon that is left. Each edge has its number among them all. */
    List<List<Edge>> merge() {
        List<Edge> longestFirst = edges.stream()
                .sorted(Comparator.comparing((Edge edge) -> edge.from.distance(edge.next.from))
                        .reversed())
                .toList();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Edge edge : longestFirst) {
                changed |= !edge.isRemoved() && (remove(edge) || dissolveStart(edge));
            }
        }
        List<List<Edge>> polygons = new ArrayList<>();
        int count = 0;
        for (Edge first : edges) {
            List<Edge> ring = new ArrayList<>();
            for (Edge edge = first; edge.number < 0 && !edge.isRemoved(); edge = edge.next) {
                edge.number = count++;
                ring.add(edge);
            }
            if (!ring.isEmpty()) {
                polygons.add(ring);
            }
        }
        return polygons;
    }

    private boolean remove(Edge edge) {
        Edge twin = edge.twin;
        if (twin == null
                || !areAlike(edge, twin)
                || !isConvex(edge.previous.from, edge.from, twin.next.next.from)
                || !isConvex(twin.previous.from, twin.from, edge.next.next.from)) {
            return false;
        }
        link(edge.previous, twin.next);
        link(twin.previous, edge.next);
        edge.next = edge;
        twin.next = twin;
        dissolveStart(edge.previous.next);
        dissolveStart(twin.previous.next);
        return true;
    }

    /** Removes a corner in the middle of a straight wall, or of the border between two polygons. */
    private static boolean dissolveStart(Edge edge) {
        Edge before = edge.previous;
        Edge twin = edge.twin;
        if (edge.isRemoved()
                || (twin == null ? before.twin != null : !twin.next.equals(before.twin))
                || Exact.side(before.from, edge.from, edge.next.from) != 0
                || bendsUpOrDown(before.from, edge.from, edge.next.from)) {
            return false;
        }
        link(before, edge.next);
        edge.next = edge;
        if (twin != null) {
            Edge gone = twin.next;
            link(twin, gone.next);
            gone.next = gone;
            pair(before, twin);
        }
        return true;
    }

    private static boolean bendsUpOrDown(Vec3 a, Vec3 b, Vec3 c) {
        return a.distance(b).plus(b.distance(c)).minus(a.distance(c)).raw() > 2;
    }

    private boolean areAlike(Edge a, Edge b) {
        return a.face.area() == b.face.area()
                && ((hasDetails.test(a.face.source()) || hasDetails.test(b.face.source()))
                        ? a.face.source() == b.face.source()
                        : Math.abs(a.slopeX - b.slopeX) + Math.abs(a.slopeZ - b.slopeZ) < COPLANAR);
    }

    /** A corner that goes straight on counts, and one that goes back does not. */
    private static boolean isConvex(Vec3 a, Vec3 b, Vec3 c) {
        long side = Exact.side(a, b, c);
        return side > 0
                || (side == 0
                        && (b.rawX() - a.rawX()) * (c.rawX() - b.rawX()) + (b.rawZ() - a.rawZ()) * (c.rawZ() - b.rawZ())
                                > 0);
    }

    /** By Newell's normal. */
    private static void measureSlope(List<Edge> ring) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (Edge edge : ring) {
            Vec3 a = edge.from.minus(ring.getFirst().from);
            Vec3 b = edge.next.from.minus(ring.getFirst().from);
            x += (double) Exact.cross(a.rawY(), a.rawZ(), b.rawY(), b.rawZ());
            y += (double) Exact.cross(a.rawZ(), a.rawX(), b.rawZ(), b.rawX());
            z += (double) Exact.cross(a.rawX(), a.rawY(), b.rawX(), b.rawY());
        }
        for (Edge edge : ring) {
            edge.slopeX = x / y;
            edge.slopeZ = z / y;
        }
    }

    private static void link(Edge first, Edge second) {
        first.next = second;
        second.previous = first;
    }

    private static void pair(Edge edge, @Nullable Edge twin) {
        if (twin != null) {
            edge.twin = twin;
            twin.twin = edge;
        }
    }
}
