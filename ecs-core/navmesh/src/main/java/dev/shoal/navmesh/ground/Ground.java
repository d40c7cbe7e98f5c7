package dev.shoal.navmesh.ground;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A mesh with all that a match has changed. It is a function of what it holds, whatever came and went before. Any thread may read it while none changes it. */
public final class Ground {
    public static final int BLOCKED = 0;

    public final PolygonMesh mesh;

    /** The polygons whose obstacles or links have changed. Whoever looks at them clears it. */
    public final BitSet changed = new BitSet();

    private final int[] costs;
    private int leastCost = 1;

    /** Per polygon, in the order of entities. */
    private final List<List<Footprint>> footprints;

    private final List<List<Passage>> passages;
    /** Per polygon: how many passages begin in it, or in the pockets of which it is the host. */
    private final int[] passagesWithin;

    private final Surveyor surveyor = new Surveyor(this);

    public Ground(PolygonMesh mesh) {
        this.mesh = mesh;
        costs = new int[mesh.data.areaNames().size()];
        Arrays.fill(costs, 1);
        passagesWithin = new int[mesh.count()];
        footprints = new ArrayList<>(Collections.nCopies(mesh.count(), List.of()));
        passages = new ArrayList<>(Collections.nCopies(mesh.count(), List.of()));
    }

    public int cost(int polygon) {
        return costs[mesh.area(polygon)];
    }

    public int costOfArea(int area) {
        return costs[area];
    }

    /** That of the polygon beyond an edge, or {@link #BLOCKED} at a wall. */
    public int costBeyond(int edge) {
        int twin = mesh.twin(edge);
        return twin < 0 ? BLOCKED : cost(mesh.polygonOf(twin));
    }

    /** Of any open area. */
    public int leastCost() {
        return leastCost;
    }

    /** Throws {@link IllegalArgumentException} if the mesh has none of this name. */
    public int area(String name) {
        int area = mesh.data.areaNames().indexOf(name);
        if (area < 0) {
            throw new IllegalArgumentException(
                    "The navigation mesh has no area " + name + ". It has " + mesh.data.areaNames());
        }
        return area;
    }

    public void setCost(int area, int cost) {
        if (costs[area] != cost) {
            costs[area] = cost;
            leastCost =
                    IntStream.of(costs).filter(each -> each != BLOCKED).min().orElse(1);
            changed.set(0, mesh.count());
        }
    }

    public List<Footprint> footprints(int polygon) {
        return footprints.get(polygon);
    }

    /** Those that begin in a polygon. */
    public List<Passage> passages(int polygon) {
        return passages.get(polygon);
    }

    /** Whether a polygon has the least cost, no obstacle, and no link in it or in its pockets. A route through it then needs neither its pockets nor a turn inside it. */
    public boolean isPlain(int polygon) {
        return passagesWithin[polygon] == 0
                && cost(polygon) == leastCost
                && footprints.get(polygon).isEmpty();
    }

    /** Whether none of a polygon's obstacles blocks a segment. */
    public boolean isFree(int polygon, int fromX, int fromZ, int toX, int toZ) {
        List<Footprint> near = footprints.get(polygon);
        for (int i = 0; i < near.size(); i++) {
            if (near.get(i).blocks(fromX, fromZ, toX, toZ)) {
                return false;
            }
        }
        return true;
    }

    /** Adds an obstacle to the polygons on which an agent would bump into it, or takes it from them. */
    public void put(Footprint footprint, boolean present) {
        Vec3 middle = footprint.low.plus(footprint.high).dividedBy(2);
        mesh.tree.query(
                footprint.low.rawX(), footprint.low.rawZ(), footprint.high.rawX(), footprint.high.rawZ(), polygon -> {
                    long floor = surveyor.nearestIn(polygon, (double) middle.rawX(), (double) middle.rawZ())
                            .y();
                    if (floor <= footprint.high.rawY() + PolygonMesh.SAME_FLOOR
                            && floor + mesh.data.height() > footprint.low.rawY()
                            && footprint.meets(mesh, polygon)) {
                        update(footprints, polygon, footprint, present, Comparator.comparingLong(each -> each.entity));
                    }
                });
    }

    public void put(Passage passage, boolean present) {
        mesh.containing(passage.from().x(), passage.from().y(), passage.from().z(), polygon -> {
            update(
                    passages,
                    polygon,
                    passage,
                    present,
                    Comparator.comparingLong(Passage::entity).thenComparing(Passage::backwards));
            for (int host = polygon; host >= 0; host = mesh.pockets.host(host)) {
                passagesWithin[host] += present ? 1 : -1;
                changed.set(host);
            }
        });
    }

    /** The point of the bare mesh that is nearest to one. */
    public Spot anchor(Vec3 point) {
        return surveyor.nearestOfMesh(point);
    }

    private <T> void update(List<List<T>> lists, int polygon, T item, boolean present, Comparator<T> order) {
        List<T> list = lists.get(polygon).isEmpty() ? new ArrayList<>() : lists.get(polygon);
        int place = Collections.binarySearch(list, item, order);
        if (present) {
            list.add(-place - 1, item);
        } else {
            list.remove(place);
        }
        lists.set(polygon, list);
        changed.set(polygon);
    }
}
