package dev.shoal.navmesh.state;

import dev.shoal.data.Asset;
import dev.shoal.extension.ArrayView;
import dev.shoal.extension.StateArray;
import dev.shoal.extension.StateView;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.mesh.Exact;
import dev.shoal.navmesh.mesh.PolygonMesh;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which mesh a world uses and what its areas cost, as an array of state; and the {@link Furnishing} that follows from a state, as a cache. */
public final class MeshState {
    /** The array has the hash of the asset's name, and then each area's cost. */
    private static final int COSTS = 1;

    private final List<Asset> assets;
    private final Class<?> obstacle;
    private final Class<?> link;
    private long key;
    private @Nullable Furnishing furnishing;

    public MeshState(List<Asset> assets, Class<?> obstacle, Class<?> link) {
        this.assets = assets;
        this.obstacle = obstacle;
        this.link = link;
    }

    /** Makes every area cost 1. */
    public static void reset(StateArray<long[]> array, Asset asset) {
        int areas = PolygonMesh.of(asset).data.areaNames().size();
        array.resize(COSTS + areas);
        array.set(0, keyOf(asset));
        IntStream.range(0, areas).forEach(area -> array.set(COSTS + area, 1));
    }

    /** Null while there is no mesh. */
    public @Nullable Furnishing furnishing() {
        return furnishing;
    }

    /** Throws {@link IllegalStateException} while there is no mesh. */
    public Ground ground() {
        if (furnishing == null) {
            throw new IllegalStateException("There is no navigation mesh yet. Call MeshNavigation.reset first.");
        }
        return furnishing.ground;
    }

    public void setCost(StateArray<long[]> array, String area, int cost) {
        array.set(COSTS + ground().area(area), cost);
        ground().setCost(ground().area(area), cost);
    }

    /** Takes in the mesh and the costs. That is all that can be read inside a loop. */
    public void refreshMesh(ArrayView<long[]> array) {
        long current = array.length() == 0 ? 0 : array.get(0);
        if (current != key) {
            furnishing = current == 0
                    ? null
                    : new Furnishing(
                            PolygonMesh.of(assets.stream()
                                    .filter(asset -> keyOf(asset) == current)
                                    .findFirst()
                                    .orElseThrow(() -> new IllegalStateException(
                                            "The state names a navigation mesh that the world's options lack"))),
                            obstacle,
                            link);
            key = current;
        }
        for (int at = COSTS; at < array.length(); at++) {
            ground().setCost(at - COSTS, (int) array.get(at));
        }
    }

    public MeshState refresh(StateView state, ArrayView<long[]> array) {
        refreshMesh(array);
        if (furnishing != null) {
            furnishing.obstacles.refresh(state);
            furnishing.links.refresh(state);
        }
        return this;
    }

    private static long keyOf(Asset asset) {
        return asset.name().chars().asLongStream().reduce(1, Exact::mix) | 1;
    }
}
