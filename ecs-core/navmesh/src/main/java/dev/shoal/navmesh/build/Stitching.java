package dev.shoal.navmesh.build;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.BoxTree;
import dev.shoal.navmesh.mesh.Exact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Makes neighbours share their corners exactly: it welds corners that differ by rounding, and gives an edge the corners that end on it in a T. */
final class Stitching {
    /** In raw steps: how near in the plane, and in height, two things must be to count as meeting. */
    static final int NEAR = 16;

    private static final int NEAR_IN_HEIGHT = (int) Exact.ONE / 64;

    /** Corners by the square that they lie in. */
    private final Map<Long, List<Vec3>> known = new HashMap<>();

    /** The first corner that was given at about this place. */
    Vec3 weld(Vec3 corner) {
        for (int square = 0; square < 4; square++) {
            for (Vec3 other : known.getOrDefault(
                    squareOf(
                            corner.rawX() + (square % 2 == 0 ? NEAR : -NEAR),
                            corner.rawZ() + (square < 2 ? NEAR : -NEAR)),
                    List.of())) {
                if (Math.abs(other.rawX() - corner.rawX()) <= NEAR
                        && Math.abs(other.rawZ() - corner.rawZ()) <= NEAR
                        && Math.abs(other.rawY() - corner.rawY()) <= NEAR_IN_HEIGHT) {
                    return other;
                }
            }
        }
        known.computeIfAbsent(squareOf(corner.rawX(), corner.rawZ()), _ -> new ArrayList<>())
                .add(corner);
        return corner;
    }

    /** The same faces, with the corners of others that lie on an edge which has no twin. */
    static List<Face> joinTees(List<Face> faces) {
        Set<Segment> edges = faces.stream().flatMap(Segment::around).collect(Collectors.toSet());
        List<Vec3> loose = faces.stream()
                .flatMap(Segment::around)
                .filter(edge -> !edges.contains(edge.reversed()))
                .map(Segment::from)
                .distinct()
                .toList();
        BoxTree tree = new BoxTree(
                loose.stream().flatMapToInt(corner -> boxOf(corner, corner)).toArray());
        return faces.stream()
                .map(face -> face.with(Segment.around(face)
                        .flatMap(edge -> {
                            List<Vec3> corners = new ArrayList<>(List.of(edge.from()));
                            int[] box = boxOf(edge.from(), edge.to()).toArray();
                            if (!edges.contains(edge.reversed())) {
                                tree.query(
                                        box[0] - (long) NEAR,
                                        box[1] - (long) NEAR,
                                        box[2] + (long) NEAR,
                                        box[3] + (long) NEAR,
                                        corner -> {
                                            if (liesOn(edge, loose.get(corner))
                                                    && !face.corners().contains(loose.get(corner))) {
                                                corners.add(loose.get(corner));
                                            }
                                        });
                            }
                            return corners.stream().sorted(Comparator.comparingDouble(corner -> shareOf(edge, corner)));
                        })
                        .toList()))
                .toList();
    }

    static IntStream boxOf(Vec3 a, Vec3 b) {
        return LongStream.of(
                        Math.min(a.rawX(), b.rawX()),
                        Math.min(a.rawZ(), b.rawZ()),
                        Math.max(a.rawX(), b.rawX()),
                        Math.max(a.rawZ(), b.rawZ()))
                .mapToInt(Math::toIntExact);
    }

    private static boolean liesOn(Segment edge, Vec3 corner) {
        Vec3 along = edge.to().minus(edge.from());
        double share = shareOf(edge, corner);
        return share > 0
                && share < 1
                && Math.abs(Exact.side(edge.from(), edge.to(), corner))
                        <= NEAR * Exact.length((double) along.rawX(), (double) along.rawZ())
                && Math.abs(edge.from().rawY() + share * along.rawY() - corner.rawY()) <= NEAR_IN_HEIGHT;
    }

    private static double shareOf(Segment edge, Vec3 corner) {
        Vec3 along = edge.to().minus(edge.from());
        Vec3 way = corner.minus(edge.from());
        return Exact.nearestShare(
                (double) along.rawX(), (double) along.rawZ(), (double) way.rawX(), (double) way.rawZ());
    }

    private static long squareOf(long x, long z) {
        return Exact.mix(Exact.mix(0, Math.floorDiv(x, 2 * NEAR)), Math.floorDiv(z, 2 * NEAR));
    }
}
