package dev.shoal.navmesh.build;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.BoxTree;
import dev.shoal.navmesh.mesh.Exact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Splits a polygon into triangles by ear clipping (Meisters, 1975), with exact predicates. Each hole is first joined to the outline by a <i>bridge</i> (Eberly, 2002). */
final class Triangulation {
    private Triangulation() {}

    /** Without repeated corners, and turned so that the inside is to the left. Empty if all its corners are in one line. */
    static List<Vec3> tidy(List<Vec3> given) {
        List<Vec3> ring = IntStream.range(0, given.size())
                .filter(i -> !isAt(given.get(i), given.get((i + 1) % given.size())))
                .mapToObj(given::get)
                .toList();
        double[] areas = IntStream.range(2, ring.size())
                .mapToDouble(i -> (double) Exact.side(ring.getFirst(), ring.get(i - 1), ring.get(i)))
                .toArray();
        double sum = 0;
        for (double area : areas) {
            sum += area;
        }
        return DoubleStream.of(areas).allMatch(area -> area == 0) ? List.of() : sum < 0 ? ring.reversed() : ring;
    }

    /** Throws {@link IllegalArgumentException} if any two edges of some rings meet, other than at the corner that joins them. */
    static void requireSimple(List<List<Vec3>> rings) {
        List<List<Vec3>> edges = edgesOf(rings);
        BoxTree tree = new BoxTree(edges.stream()
                .flatMapToInt(edge -> Stitching.boxOf(edge.getFirst(), edge.getLast()))
                .toArray());
        for (List<Vec3> edge : edges) {
            int[] box = Stitching.boxOf(edge.getFirst(), edge.getLast()).toArray();
            tree.query(box[0], box[1], box[2], box[3], number -> {
                List<Vec3> other = edges.get(number);
                if (!other.equals(edge)
                        && (crosses(edge.getFirst(), edge.getLast(), other.getFirst(), other.getLast())
                                || isAt(edge.getFirst(), other.getFirst()))) {
                    throw new IllegalArgumentException("Edges cross or touch: the one from " + edge.getFirst() + " to "
                            + edge.getLast() + ", and the one from " + other.getFirst() + " to " + other.getLast());
                }
            });
        }
    }

    /** One ring around the same ground. The outline has its inside to the left, and each hole has that to the right. */
    static List<Vec3> bridged(List<Vec3> outline, List<List<Vec3>> holes) {
        List<Vec3> ring = new ArrayList<>(outline);
        Comparator<Vec3> alongX = Comparator.comparingLong(Vec3::rawX).thenComparingLong(Vec3::rawZ);
        for (List<Vec3> hole : holes.stream()
                .sorted(Comparator.comparing((List<Vec3> each) -> Collections.max(each, alongX), alongX)
                        .reversed())
                .toList()) {
            Vec3 tip = Collections.max(hole, alongX);
            int foot = IntStream.range(0, ring.size())
                    .filter(i -> alongX.compare(ring.get(i), tip) > 0 && looksAt(ring, i, tip))
                    .boxed()
                    .sorted(Comparator.comparing(i -> ring.get(i).distance(tip)))
                    .filter(i -> IntStream.range(0, ring.size())
                            .noneMatch(j -> crosses(tip, ring.get(i), ring.get(j), ring.get((j + 1) % ring.size()))))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "The hole with the corner " + tip + " is outside its outline, or inside another hole"));
            List<Vec3> detour = new ArrayList<>(hole);
            Collections.rotate(detour, -hole.indexOf(tip));
            detour.addAll(List.of(tip, ring.get(foot)));
            ring.addAll(foot + 1, detour);
        }
        return ring;
    }

    /** The polygon itself if it is convex. Corners in the middle of a straight edge are kept, since a neighbour may need them. */
    static List<List<Vec3>> convexPieces(List<Vec3> ring) {
        List<Vec3> left = new ArrayList<>(ring);
        List<Vec3> blockers = IntStream.range(0, ring.size())
                .filter(i -> turn(ring, i) <= 0)
                .mapToObj(ring::get)
                .toList();
        if (IntStream.range(0, ring.size()).allMatch(i -> turn(ring, i) >= 0)
                && Set.copyOf(ring).size() == ring.size()) {
            return List.of(ring);
        }
        List<List<Vec3>> triangles = new ArrayList<>();
        for (int at = 0, misses = 0; left.size() > 2; at = (at + 1) % left.size()) {
            List<Vec3> ear = List.of(
                    left.get(Math.floorMod(at - 1, left.size())), left.get(at), left.get((at + 1) % left.size()));
            if (turn(left, at) > 0 && blockers.stream().noneMatch(point -> isWithin(ear, point))) {
                triangles.add(ear);
                left.remove(at);
                misses = 0;
            } else if (++misses > left.size()) {
                throw new IllegalArgumentException("The polygon crosses itself near " + left.get(at));
            }
        }
        return triangles;
    }

    private static long turn(List<Vec3> ring, int corner) {
        return Exact.side(
                ring.get(Math.floorMod(corner - 1, ring.size())),
                ring.get(corner),
                ring.get((corner + 1) % ring.size()));
    }

    private static boolean isWithin(List<Vec3> ear, Vec3 point) {
        return Exact.side(ear.get(0), ear.get(1), point) >= 0
                && Exact.side(ear.get(1), ear.get(2), point) >= 0
                && Exact.side(ear.get(2), ear.get(0), point) >= 0
                && !ear.contains(point);
    }

    /** Whether the way from a corner to a point begins inside the ring. */
    private static boolean looksAt(List<Vec3> ring, int corner, Vec3 point) {
        boolean leftOfBefore =
                Exact.side(ring.get(Math.floorMod(corner - 1, ring.size())), ring.get(corner), point) > 0;
        boolean leftOfAfter = Exact.side(ring.get(corner), ring.get((corner + 1) % ring.size()), point) > 0;
        return turn(ring, corner) >= 0 ? leftOfBefore && leftOfAfter : leftOfBefore || leftOfAfter;
    }

    /** Whether two segments cross, or the second begins in the middle of the first. */
    private static boolean crosses(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        if (Exact.side(a, b, c) == 0) {
            return (a.rawX() - c.rawX()) * (b.rawX() - c.rawX()) + (a.rawZ() - c.rawZ()) * (b.rawZ() - c.rawZ()) < 0;
        }
        return Long.signum(Exact.side(a, b, c)) * Long.signum(Exact.side(a, b, d)) < 0
                && Long.signum(Exact.side(c, d, a)) * Long.signum(Exact.side(c, d, b)) < 0;
    }

    private static List<List<Vec3>> edgesOf(List<List<Vec3>> rings) {
        return rings.stream()
                .flatMap(ring -> IntStream.range(0, ring.size())
                        .mapToObj(i -> List.of(ring.get(i), ring.get((i + 1) % ring.size()))))
                .toList();
    }

    private static boolean isAt(Vec3 a, Vec3 b) {
        return a.rawX() == b.rawX() && a.rawZ() == b.rawZ();
    }
}
