package dev.shoal.bench.navmesh;

import dev.shoal.data.Asset;
import dev.shoal.levels.AgentProfile;
import dev.shoal.levels.LevelFile;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.NavMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The mesh and the queries of that name, from the folder that {@code SHOAL_LEVELS} names. */
public record Aurora(Asset asset, List<List<Vec3>> queries) {
    /** Throws {@link IllegalArgumentException} if the files are missing. */
    public static Aurora read() {
        Path folder = Path.of(System.getenv().getOrDefault("SHOAL_LEVELS", ""));
        try (Stream<String> lines = Files.lines(folder.resolve("aurora.csv"))) {
            return new Aurora(
                    LevelFile.of(folder.resolve("aurora.obj")).bakeWalkable("mesh", AgentProfile.DEFAULT),
                    lines.skip(1)
                            .map(line -> Stream.of(line.split(",", -1))
                                    .map(cell -> Fix.nearest(Double.parseDouble(cell)))
                                    .toList())
                            .map(cells -> List.of(
                                    Vec3.of(cells.get(0), Fix.ZERO, cells.get(1)),
                                    Vec3.of(cells.get(2), Fix.ZERO, cells.get(3))))
                            .toList());
        } catch (IOException failure) {
            throw new IllegalArgumentException(
                    "Set SHOAL_LEVELS to a folder that has aurora.obj and aurora.csv: " + failure, failure);
        }
    }

    /** The length of all of Detour's routes over that of ours. */
    public double detourOverShortest() {
        MeshPathfinder ours = NavMesh.of(asset).pathfinder();
        Detour theirs = new Detour(NavMesh.of(asset));
        return queries.stream()
                        .mapToDouble(ends -> theirs.length(ends.getFirst(), ends.getLast()))
                        .sum()
                / queries.stream()
                        .mapToDouble(ends -> ours.find(ends.getFirst(), ends.getLast())
                                .cost()
                                .toDouble())
                        .sum();
    }
}
