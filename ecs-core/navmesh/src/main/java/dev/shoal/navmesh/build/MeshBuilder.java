package dev.shoal.navmesh.build;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.MeshData;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects polygons, and takes them through the stages that make a mesh. Its methods throw {@link IllegalArgumentException} with the cause and the place. */
public final class MeshBuilder {
    public static final int MAX_CORNERS = 1 << 21;
    public static final int MAX_OUTLINE_CORNERS = 1 << 14;
    public static final int MAX_AREAS = 4096;

    private final Stitching stitching = new Stitching();
    private final List<Face> faces = new ArrayList<>();
    private final Map<String, Integer> areas = new LinkedHashMap<>();

    /** Per source, where its details begin, and after the last where they end. */
    private final List<Integer> detailStarts = new ArrayList<>(List.of(0));

    private final List<Vec3> details = new ArrayList<>();
    private int corners;

    /** A polygon without an area in the plane is left out. */
    public void add(List<Vec3> outline, List<List<Vec3>> holes, String area, List<Vec3> detail) {
        int count = outline.size() + holes.stream().mapToInt(List::size).sum();
        corners += count + detail.size();
        if (count > MAX_OUTLINE_CORNERS || corners > MAX_CORNERS) {
            throw new IllegalArgumentException("A polygon has up to " + MAX_OUTLINE_CORNERS
                    + " corners with its holes, and all have up to " + MAX_CORNERS);
        } else if (area.length() > MAX_AREAS || (areas.size() == MAX_AREAS && !areas.containsKey(area))) {
            throw new IllegalArgumentException(
                    "A mesh has up to " + MAX_AREAS + " areas, whose names have up to as many characters");
        }
        List<Vec3> ring = welded(outline);
        List<List<Vec3>> inner = holes.stream()
                .map(this::welded)
                .filter(hole -> !hole.isEmpty())
                .map(List::reversed)
                .toList();
        if (ring.size() > 3 || !inner.isEmpty()) {
            Triangulation.requireSimple(
                    Stream.concat(Stream.of(ring), inner.stream()).toList());
        }
        if (!ring.isEmpty()) {
            Face face = new Face(ring, areas.computeIfAbsent(area, _ -> areas.size()), detailStarts.size() - 1);
            Triangulation.convexPieces(Triangulation.bridged(ring, inner))
                    .forEach(piece -> faces.add(face.with(piece)));
            detail.forEach(corner -> details.add(requireInRange(corner)));
            detailStarts.add(3 * details.size());
        }
    }

    public MeshData build(int radius, int height) {
        if (faces.isEmpty()) {
            throw new IllegalArgumentException(
                    "Nothing is walkable: no polygon has an area as it is seen from above. Is Y up?");
        }
        IntPredicate hasDetails = source -> !detailStarts.get(source).equals(detailStarts.get(source + 1));
        List<Face> convex = Stitching.joinTees(faces).stream()
                .flatMap(face ->
                        Triangulation.convexPieces(face.corners()).stream().map(face::with))
                .toList();
        List<List<Merging.Edge>> polygons = new Merging(convex, hasDetails).merge();
        List<Merging.Edge> edges = polygons.stream().flatMap(List::stream).toList();
        List<Face> owners =
                polygons.stream().map(polygon -> polygon.getFirst().face).toList();
        MeshData data = new MeshData(
                radius,
                height,
                IntStream.concat(
                                polygons.stream().mapToInt(polygon -> polygon.getFirst().number),
                                IntStream.of(edges.size()))
                        .toArray(),
                coordinates(edges.stream().map(edge -> edge.from)),
                edges.stream()
                        .mapToInt(edge -> edge.twin == null ? -1 : edge.twin.number)
                        .toArray(),
                owners.stream().mapToInt(Face::area).toArray(),
                owners.stream()
                        .flatMapToInt(face ->
                                IntStream.of(detailStarts.get(face.source()), detailStarts.get(face.source() + 1)))
                        .toArray(),
                coordinates(details.stream()),
                List.copyOf(areas.keySet()));
        Overlaps.refuse(
                new PolygonMesh(data),
                polygon -> hasDetails.test(owners.get(polygon).source()));
        return data;
    }

    private List<Vec3> welded(List<Vec3> ring) {
        return Triangulation.tidy(ring.stream()
                .map(corner -> stitching.weld(requireInRange(corner)))
                .toList());
    }

    private static Vec3 requireInRange(Vec3 corner) {
        if (!Exact.isInRange(corner)) {
            throw new IllegalArgumentException("A navigation mesh must be within " + Exact.MAX_COORDINATE
                    + " of zero, and a corner is at " + corner);
        }
        return corner;
    }

    private static int[] coordinates(Stream<Vec3> points) {
        return points.flatMapToInt(point -> IntStream.of((int) point.rawX(), (int) point.rawY(), (int) point.rawZ()))
                .toArray();
    }
}
