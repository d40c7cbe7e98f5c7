package dev.shoal.navmesh.state;

import dev.shoal.extension.ArrayView;
import dev.shoal.extension.StateArray;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Footprint;
import dev.shoal.navmesh.mesh.Exact;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What has changed in the terrain since the last tick began. The state holds what there was: a hash of the mesh, its costs and its links, one of all obstacles, and then one of each.
 *
 * @param general whether the mesh, a cost or a link has changed
 * @param cleared whether an obstacle has gone or moved
 * @param fresh the obstacles that have come or moved
 */
public record TerrainChange(boolean general, boolean cleared, List<Footprint> fresh) {
    public static final TerrainChange NONE = new TerrainChange(false, false, List.of());

    private static final int EACH = 2;

    /** Compares, and writes what there is now. */
    public static TerrainChange find(Furnishing now, ArrayView<long[]> terrain, StateArray<long[]> known) {
        long general =
                IntStream.range(0, terrain.length()).mapToLong(terrain::get).reduce(now.links.hash(), Exact::mix);
        if (known.length() >= EACH && known.get(0) == general && known.get(1) == now.obstacles.hash()) {
            return NONE;
        }
        long[] before = new long[Math.max(EACH, known.length())];
        known.read(0, before, 0, known.length());
        SortedMap<Long, Footprint> obstacles = now.obstacles.items();
        List<Footprint> fresh = obstacles.entrySet().stream()
                .filter(each -> Arrays.binarySearch(before, EACH, before.length, each.getKey()) < 0)
                .map(Map.Entry::getValue)
                .toList();
        long[] words = LongStream.concat(
                        LongStream.of(general, now.obstacles.hash()),
                        obstacles.keySet().stream().mapToLong(Long::longValue))
                .toArray();
        known.resize(words.length);
        known.write(0, words, 0, words.length);
        return new TerrainChange(before[0] != general, before.length - EACH > obstacles.size() - fresh.size(), fresh);
    }

    public boolean isNone() {
        return !general && !cleared && fresh.isEmpty();
    }

    /** Whether it may have closed the straight way between two points, on whichever floor. */
    public boolean mayCross(Vec3 from, Vec3 to) {
        return general
                || fresh.stream()
                        .anyMatch(footprint -> footprint.blocks(
                                Exact.clamp(from.rawX()),
                                Exact.clamp(from.rawZ()),
                                Exact.clamp(to.rawX()),
                                Exact.clamp(to.rawZ())));
    }
}
