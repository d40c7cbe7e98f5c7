package dev.shoal.physics3d.geometry;

import java.util.stream.IntStream;

/** Which corners make a convex shape's faces and edges. It never changes. */
final class Topology {
    /** An edge's numbers: its two corners, and the faces to its left and right as it is seen from outside. */
    static final int EDGE = 4;

    /** A point's one edge has no length. Neither a point's nor a segment's has faces. */
    static final Topology POINT = new Topology(1, new int[0][], new int[] {0, 0, -1, -1});

    static final Topology SEGMENT = new Topology(2, new int[0][], new int[] {0, 1, -1, -1});
    static final Topology TRIANGLE = polygon(3);

    /** A corner's three bits are its signs. The faces are those of -X, +X, -Y, +Y, -Z and +Z. */
    static final Topology BOX = new Topology(
            8,
            new int[][] {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}},
            new int[] {
                0, 4, 0, 2, 4, 6, 0, 5, 6, 2, 0, 3, 2, 0, 0, 4, 1, 3, 1, 4, 3, 7, 1, 3, 7, 5, 1, 5, 5, 1, 1, 2, 0, 1, 2,
                4, 5, 4, 2, 5, 6, 7, 3, 5, 3, 2, 3, 4
            });

    final int corners;

    /** The corners of each face, counter-clockwise as it is seen from outside. */
    final int[][] faces;

    final int[] edges;

    /** The faces that meet at each corner. */
    final int[][] facesAt;

    Topology(int corners, int[][] faces, int[] edges) {
        this.corners = corners;
        this.faces = faces;
        this.edges = edges;
        facesAt = new int[corners][0];
        for (int edge = 0; faces.length > 0 && edge < edges.length; edge += EDGE) {
            for (int i = 0; i < 4; i++) {
                int[] known = facesAt[edges[edge + i / 2]];
                int face = edges[edge + 2 + i % 2];
                if (IntStream.of(known).noneMatch(each -> each == face)) {
                    facesAt[edges[edge + i / 2]] = IntStream.concat(IntStream.of(known), IntStream.of(face))
                            .toArray();
                }
            }
        }
    }

    /** A flat shape, whose two faces are its sides. */
    static Topology polygon(int corners) {
        int[] edges = new int[EDGE * corners];
        for (int i = 0; i < corners; i++) {
            edges[EDGE * i] = i;
            edges[EDGE * i + 1] = (i + 1) % corners;
            edges[EDGE * i + 3] = 1;
        }
        return new Topology(
                corners,
                new int[][] {
                    IntStream.range(0, corners).toArray(),
                    IntStream.range(0, corners).map(i -> corners - 1 - i).toArray()
                },
                edges);
    }

    boolean isFlat() {
        return faces.length == 2;
    }
}
