package dev.shoal.levels.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.data.Asset;
import dev.shoal.data.DataSource;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Level;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolTest {
    private final StringWriter output = new StringWriter();

    @TempDir
    private Path folder;

    @Test
    void itWritesAssetsThatAGameCanRead() throws IOException {
        assertThat(run("bake", "--scale=0.01", triangle("My Castle.obj"))).isZero();
        assertThat(output.toString()).contains("Baked My_Castle.level: 1 triangles");
        assertThat(Level.of(Asset.read(DataSource.folder(folder.resolve("baked")), "My_Castle.level"))
                        .corner(0, 1))
                .isEqualTo(Vec3.of(0, 0, 9));
    }

    @Test
    void ifAnythingIsWrongNothingIsWritten() throws IOException {
        assertThat(run("bake", triangle("a.obj"), folder.resolve("b.obj").toString()))
                .isOne();
        assertThat(run("bake", triangle("a.fbx"))).isOne();
        assertThat(run("bake", triangle("a b.obj"), triangle("a_b.obj"))).isEqualTo(2);
        assertThat(run("bake", "--scale=0", triangle("a.obj"))).isEqualTo(2);
        assertThat(output.toString().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("There is no file"),
                        line -> assertThat(line).contains("is read from .obj"),
                        line -> assertThat(line).contains("Two files"),
                        line -> assertThat(line).contains("above zero"));
        assertThat(folder.resolve("baked")).doesNotExist();
    }

    private String triangle(String name) throws IOException {
        return Files.writeString(folder.resolve(name), "v 0 0 0\nv 0 0 900\nv 900 0 0\nf 1 2 3")
                .toString();
    }

    private int run(String... arguments) {
        return Tool.execute(
                new PrintWriter(output),
                new PrintWriter(output),
                Stream.concat(Stream.of(arguments), Stream.of("--into=" + folder.resolve("baked")))
                        .toArray(String[]::new));
    }
}
