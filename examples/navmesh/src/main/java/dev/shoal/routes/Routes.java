package dev.shoal.routes;

import dev.shoal.data.DataException;
import dev.shoal.levels.AgentProfile;
import dev.shoal.levels.LevelFile;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.MeshRoute;
import dev.shoal.navmesh.NavMesh;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.DuplicateHeaderMode;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. It exits with 1 for files that are wrong, and with 2 for flags that are. */
@Command(
        name = "examples/play navmesh",
        description = "Prints the length of each query's shortest route as it is seen from above, or none.",
        sortOptions = false)
public final class Routes implements Callable<Integer> {
    private static final List<String> DELIMITERS = List.of(",", ";", "\t");
    private static final List<String> COLUMNS = List.of("start_x", "start_z", "goal_x", "goal_z");

    @Option(
            names = "--walkable",
            required = true,
            paramLabel = "FILE",
            description = "The walkable polygons, as .obj, .gltf or .glb. Y is up.")
    Path walkable = Path.of("");

    @Option(
            names = "--queries",
            required = true,
            paramLabel = "FILE",
            description =
                    "A CSV file with the columns start_x, start_z, goal_x and goal_z. Where floors overlap, the lowest counts.")
    Path queries = Path.of("");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;

    private Routes(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        System.exit(execute(
                new PrintWriter(System.out, false, System.out.charset()),
                new PrintWriter(System.err, true, System.err.charset()),
                args));
    }

    static int execute(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Routes(out, err))
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .execute(args);
    }

    @Override
    public Integer call() {
        try {
            List<List<Vec2>> all = read();
            MeshPathfinder pathfinder = NavMesh.of(
                            LevelFile.of(walkable).bakeWalkable("walkable", AgentProfile.DEFAULT))
                    .pathfinder();
            all.forEach(ends -> out.println(
                    length(pathfinder, pathfinder.floors(ends.getFirst()), pathfinder.floors(ends.getLast()))));
            out.flush();
            return 0;
        } catch (DataException refusal) {
            err.println(refusal.getMessage());
        } catch (IOException | UncheckedIOException | IllegalArgumentException refusal) {
            err.println((queries + ": " + (Files.exists(queries) ? refusal.getMessage() : "There is no such file"))
                    .replaceAll("\\p{Cc}", " "));
        }
        return 1;
    }

    private static String length(MeshPathfinder pathfinder, List<Vec3> starts, List<Vec3> goals) {
        MeshRoute route =
                starts.isEmpty() || goals.isEmpty() ? null : pathfinder.find(starts.getFirst(), goals.getFirst());
        return route != null && route.reachesGoal()
                ? String.format(Locale.ROOT, "%.5f", route.cost().toDouble())
                : "none";
    }

    /** Spreadsheets in some languages put semicolons or tabs between cells. */
    private List<List<Vec2>> read() throws IOException {
        for (String delimiter : DELIMITERS) {
            List<List<Vec2>> all = read(delimiter);
            if (all != null) {
                return all;
            }
        }
        throw new IOException("Its first line must name each of the columns " + String.join(", ", COLUMNS) + " once");
    }

    /** Null if the columns are not found. */
    private @Nullable List<List<Vec2>> read(String delimiter) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setTrailingData(true)
                .setHeader()
                .setIgnoreHeaderCase(true)
                .setTrim(true)
                .setIgnoreSurroundingSpaces(true)
                .setAllowMissingColumnNames(true)
                .setDuplicateHeaderMode(DuplicateHeaderMode.ALLOW_ALL)
                .get();
        try (BOMInputStream in = BOMInputStream.builder()
                        .setPath(queries)
                        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get();
                CSVParser parser = format.parse(new InputStreamReader(
                        in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8))) {
            if (COLUMNS.stream()
                    .anyMatch(column -> parser.getHeaderNames().stream()
                                    .filter(column::equalsIgnoreCase)
                                    .count()
                            != 1)) {
                return null;
            }
            return parser.stream()
                    .filter(row -> !row.stream().allMatch(String::isEmpty))
                    .map(row -> {
                        if (row.stream().skip(parser.getHeaderNames().size()).anyMatch(cell -> !cell.isEmpty())) {
                            throw new IllegalArgumentException("Line " + parser.getCurrentLineNumber()
                                    + " has more cells than the first. Write decimals with a point.");
                        }
                        List<Fix> numbers = COLUMNS.stream()
                                .map(column -> number(
                                        row.isSet(column) ? row.get(column) : "",
                                        "Line " + parser.getCurrentLineNumber() + ", " + column))
                                .toList();
                        return List.of(
                                Vec2.of(numbers.get(0), numbers.get(1)), Vec2.of(numbers.get(2), numbers.get(3)));
                    })
                    .toList();
        }
    }

    private static Fix number(String text, String place) {
        if (!text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
            throw new IllegalArgumentException("%s: \"%.40s\" is not a number".formatted(place, text));
        }
        // A level's corners are floats, so the same digits must give the same float here.
        return Fix.nearest(Math.clamp(Float.parseFloat(text), -1e9f, 1e9f));
    }
}
