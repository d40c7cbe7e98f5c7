package dev.shoal.levels.tool;

import dev.shoal.data.Asset;
import dev.shoal.levels.AgentProfile;
import dev.shoal.levels.LevelFile;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.physics3d.Level;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. It exits with 1 for files that are wrong, and with 2 for flags that are. */
@Command(
        name = "java -jar shoal-levels.jar",
        description = "Turns the files of modelling tools into the assets that a game reads.")
public final class Tool {
    private final PrintWriter out;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    /** What each command reads, and where it writes. */
    static final class Sources {
        @Parameters(
                paramLabel = "FILE",
                arity = "1..*",
                description = "Files of .obj, .gltf or .glb, or grey .png files of heights.")
        List<Path> files = new ArrayList<>();

        @Option(names = "--into", required = true, paramLabel = "FOLDER", description = "Where the baked files go.")
        Path into = Path.of("");

        @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiplies every coordinate (default: 1).")
        double scale = 1;

        @Option(
                names = "--white",
                paramLabel = "HEIGHT",
                description = "How high a white pixel is, where pixels are 1 apart (default: 32).")
        double white = LevelFile.of(into).whiteHeight();
    }

    /** The agent of a navigation mesh. */
    static final class Size {
        @Option(names = "--radius", description = "The agent's radius (default: ${DEFAULT-VALUE}).")
        double radius = AgentProfile.DEFAULT.radius();

        @Option(names = "--height", description = "Its height (default: ${DEFAULT-VALUE}).")
        double height = AgentProfile.DEFAULT.height();

        @Option(names = "--step", description = "The highest step that it walks up (default: ${DEFAULT-VALUE}).")
        double step = AgentProfile.DEFAULT.step();

        @Option(
                names = "--slope",
                paramLabel = "DEGREES",
                description = "The steepest ground (default: ${DEFAULT-VALUE}).")
        double slope = AgentProfile.DEFAULT.slopeDegrees();

        @Option(
                names = "--area",
                paramLabel = "MATERIAL",
                description = "Make a material's ground an area, which the game can close or make dear.")
        List<String> areas = new ArrayList<>();

        AgentProfile profile() {
            return new AgentProfile(radius, height, step, slope, areas);
        }
    }

    private Tool(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] args) {
        System.exit(execute(
                new PrintWriter(System.out, true, System.out.charset()),
                new PrintWriter(System.err, true, System.err.charset()),
                args));
    }

    /** Returns the exit status. */
    static int execute(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Tool(out))
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .setExecutionExceptionHandler((failure, _, _) -> {
                    Throwable cause =
                            failure instanceof CommandLine.ExecutionException wrapped ? wrapped.getCause() : failure;
                    err.println(
                            cause instanceof OutOfMemoryError
                                    ? "The level does not fit the JVM's memory. Raise it, as with java -Xmx4g."
                                    : cause instanceof RuntimeException known ? known.getMessage() : cause);
                    return cause instanceof IllegalArgumentException
                            ? CommandLine.ExitCode.USAGE
                            : CommandLine.ExitCode.SOFTWARE;
                })
                .execute(args);
    }

    @Command(name = "bake", description = "Write NAME.level for each file. If any is wrong, nothing is written.")
    void bake(
            @CommandLine.Mixin Sources sources,
            @CommandLine.Mixin Size size,
            @Option(names = "--navmesh", description = "Also write NAME.navmesh, of where the agent can stand.")
                    boolean navmesh)
            throws IOException {
        AgentProfile profile = size.profile();
        write(
                sources,
                file -> navmesh
                        ? List.of(file.bake(), file.bakeNavMesh(file.name() + LevelFile.NAVMESH_ENDING, profile))
                        : List.of(file.bake()));
    }

    @Command(
            name = "walkable",
            description = "Write NAME.navmesh for each file, of its faces as they are. Each material is an area.")
    void walkable(@CommandLine.Mixin Sources sources, @CommandLine.Mixin Size size) throws IOException {
        AgentProfile profile = size.profile();
        write(sources, file -> List.of(file.bakeWalkable(file.name() + LevelFile.NAVMESH_ENDING, profile)));
    }

    /** Each file appears whole or not at all. */
    private void write(Sources sources, Function<LevelFile, List<Asset>> bake) throws IOException {
        Map<String, Asset> assets = new LinkedHashMap<>();
        for (Path file : sources.files) {
            for (Asset asset : bake.apply(new LevelFile(file, sources.scale, sources.white))) {
                if (assets.put(asset.name().toLowerCase(Locale.ROOT), asset) != null) {
                    throw new IllegalArgumentException("Two files would be baked as " + asset.name() + ". Rename one.");
                }
            }
        }
        Files.createDirectories(sources.into);
        for (Asset asset : assets.values()) {
            byte[] bytes = new byte[asset.bytes().remaining()];
            asset.bytes().get(bytes);
            Files.move(
                    Files.write(sources.into.resolve(asset.name() + ".part"), bytes),
                    sources.into.resolve(asset.name()),
                    StandardCopyOption.ATOMIC_MOVE);
            out.println("Baked " + asset.name() + ": "
                    + (asset.name().endsWith(LevelFile.ENDING)
                            ? Level.of(asset).triangles() + " triangles"
                            : NavMesh.of(asset).polygons() + " polygons"));
        }
    }
}
