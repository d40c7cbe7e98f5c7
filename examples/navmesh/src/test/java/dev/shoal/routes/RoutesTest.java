package dev.shoal.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
    private static final Path LEVELS = Path.of(System.getenv().getOrDefault("SHOAL_LEVELS", "../../../shared/levels"));

    /** An L far from the origin, and an island. */
    private static final String MESH =
            "v 500.25 3 -300\nv 504.25 3 -300\nv 504.25 3 -299\nv 501.25 3 -299\nv 501.25 3 -295\nv 500.25 3 -295\nf 1 2 3 4 5 6\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 7 8 9";

    private final StringWriter output = new StringWriter();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {",", ", ", ";", "\t"})
    void cellsMayBeQuotedAndPartedAsSpreadsheetsDo(String delimiter) throws IOException {
        assertThat(run("'start_x','start_z','goal_x','goal_z',note,note\n501.25,-295,504.25,-299"
                        .replace('\'', '"')
                        .replace(",", delimiter)))
                .isZero();
        assertThat(output.toString().lines()).containsExactly("7.00000");
    }

    @Test
    void itPrintsEachLengthOrNone() throws IOException {
        assertThat(
                        run(
                                "\uFEFFname,Goal_X,goal_z,start_x,start_z\r\na,501.25,-295,504.25,-299\r\n\r\nb,0,0,501,-299\r\nc,503,-297,501,-299\r\nd,0.5,0.5,0.5,.5\r\n,,,,\r\n"))
                .isZero();
        assertThat(output.toString().lines()).containsExactly("7.00000", "none", "none", "0.00000");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "start_x,start_z,goal_x | must name each",
                "start_x;start_z;goal_x;goal_z~1,5;2;3;4 | Line 2, start_x",
                "start_x,start_z,goal_x,goal_z~1,2,3 | Line 2, goal_z",
                "start_x,start_z,goal_x,goal_z~1,5,2,3,4 | more cells"
            })
    void aWrongFileIsNamed(String text, String message) throws IOException {
        assertThat(run(text.replace('~', '\n'))).isOne();
        assertThat(output.toString()).contains("queries.csv", message).hasLineCount(1);
    }

    /** The arena's lengths are the shortest to six digits, and the aurora's are those on a grid. */
    @ParameterizedTest
    @CsvSource({"arena, 160, 0.99999", "aurora, 2990, 0"})
    @Tag("slow")
    void polyanyasOwnMeshes(String name, int count, double leastShare) throws IOException {
        Assumptions.assumeTrue(Files.exists(LEVELS.resolve(name + ".obj")), "The levels are missing");
        assertThat(run(LEVELS.resolve(name + ".obj"), LEVELS.resolve(name + ".csv")))
                .isZero();
        List<String> lengths = output.toString().lines().toList();
        List<String> rows = Files.readAllLines(LEVELS.resolve(name + ".csv"));
        assertThat(lengths).hasSize(count);
        for (int i = 0; i < count; i++) {
            double stated = Double.parseDouble(rows.get(i + 1).replaceAll(".*,", ""));
            assertThat(Double.parseDouble(lengths.get(i)))
                    .as(rows.get(i + 1))
                    .isBetween(leastShare * stated, 1.00001 * stated);
        }
    }

    private int run(String queries) throws IOException {
        return run(
                Files.writeString(folder.resolve("mesh.obj"), MESH),
                Files.writeString(folder.resolve("queries.csv"), queries));
    }

    private int run(Path mesh, Path queries) {
        return Routes.execute(
                new PrintWriter(output),
                new PrintWriter(output),
                "--walkable",
                mesh.toString(),
                "--queries",
                queries.toString());
    }
}
