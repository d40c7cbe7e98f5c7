package dev.shoal.navmesh.mesh;

import java.util.Arrays;

/**
 * The parts of a mesh that hang on the rest by one edge. A shortest route that enters such a <i>pocket</i> ends there, so a search passes most of them by. The edge is a bridge
 * of the graph of polygons, and is found by depth-first search (Tarjan, 1974).
 */
public final class Pockets {
    private final PolygonMesh mesh;

    /** The <i>portals</i>, which are the edges that are not walls, polygon by polygon. Those that lead into pockets come last. */
    private final int[] portals;

    /** Per polygon: where its portals begin, and where those into pockets do. */
    private final int[] starts;

    private final int[] hosts;

    Pockets(PolygonMesh mesh) {
        this.mesh = mesh;
        DepthFirst search = new DepthFirst();
        for (int polygon = 0; polygon < mesh.count(); polygon++) {
            if (search.places[polygon] < 0) {
                search.run(polygon);
            }
        }

        hosts = new int[mesh.count()];
        for (int polygon : search.order) {
            int parent = search.parentOf(polygon);
            hosts[polygon] = parent < 0 || search.beginsPocket(polygon) ? parent : hosts[parent];
        }

        portals = new int[mesh.edgeCount()];
        starts = new int[2 * mesh.count() + 1];
        for (int part = 0, count = 0; part < 2 * mesh.count(); starts[++part] = count) {
            for (int edge = mesh.firstEdge(part / 2); edge < mesh.endEdge(part / 2); edge++) {
                if (mesh.twin(edge) >= 0 && search.entrances[edge] == (part % 2 == 1)) {
                    portals[count++] = edge;
                }
            }
        }
    }

    public int firstPortal(int polygon) {
        return starts[2 * polygon];
    }

    public int endPortal(int polygon, boolean withPockets) {
        return starts[2 * polygon + (withPockets ? 2 : 1)];
    }

    public int edgeOf(int portal) {
        return portals[portal];
    }

    /** The polygon from which the innermost pocket around another is entered, or -1. */
    public int host(int polygon) {
        return hosts[polygon];
    }

    private final class DepthFirst {
        /** Per edge: whether it leads into a pocket. */
        final boolean[] entrances = new boolean[mesh.edgeCount()];
        /** The polygons as they were reached, and each one's place in that order. */
        final int[] order = new int[mesh.count()];

        final int[] places = new int[mesh.count()];

        /** Per polygon: the least place that it or a descendant has as a neighbour, the edge by which it was reached, and its next edge to try. */
        private final int[] lowest = new int[mesh.count()];

        private final int[] arrivals = new int[mesh.count()];
        private final int[] cursors = new int[mesh.count()];
        private int reached;

        DepthFirst() {
            Arrays.fill(places, -1);
        }

        void run(int first) {
            for (int polygon = reach(first, -1); polygon >= 0; ) {
                polygon = cursors[polygon] < mesh.endEdge(polygon) ? cross(cursors[polygon]++) : leave(polygon);
            }
        }

        int parentOf(int polygon) {
            return arrivals[polygon] < 0 ? -1 : mesh.polygonOf(arrivals[polygon]);
        }

        boolean beginsPocket(int polygon) {
            return arrivals[polygon] >= 0 && entrances[arrivals[polygon]];
        }

        /** This and the next two return the polygon to go on with. */
        private int reach(int polygon, int edge) {
            order[reached] = polygon;
            lowest[polygon] = reached;
            places[polygon] = reached++;
            arrivals[polygon] = edge;
            cursors[polygon] = mesh.firstEdge(polygon);
            return polygon;
        }

        private int cross(int edge) {
            int polygon = mesh.polygonOf(edge);
            int twin = mesh.twin(edge);
            if (twin >= 0 && twin != arrivals[polygon]) {
                int beyond = mesh.polygonOf(twin);
                if (places[beyond] < 0) {
                    return reach(beyond, edge);
                }
                lowest[polygon] = Math.min(lowest[polygon], places[beyond]);
            }
            return polygon;
        }

        private int leave(int polygon) {
            int parent = parentOf(polygon);
            if (parent >= 0) {
                lowest[parent] = Math.min(lowest[parent], lowest[polygon]);
                entrances[arrivals[polygon]] = lowest[polygon] > places[parent];
            }
            return parent;
        }
    }
}
