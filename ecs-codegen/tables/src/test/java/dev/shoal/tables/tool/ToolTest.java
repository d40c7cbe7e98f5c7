package dev.shoal.tables.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.data.DataSource;
import dev.shoal.tables.Desk;
import dev.shoal.tables.Realm;
import dev.shoal.tables.RealmWorld;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path sheets;

    @TempDir
    Path baked;

    @Test
    void aFailedBakeLeavesTheLastGoodFiles() {
        Desk desk = new Desk(sheets).with("units.csv", Desk.UNITS);
        assertThat(run("bake", sheets, "--into", baked, "--game", "target/test-classes"))
                .isZero();
        assertThat(out.toString()).contains("Baked Skill (2), Unit (3)");

        desk.with("units.csv", Desk.UNITS.replace("1.1", "fast"));
        assertThat(run("bake", sheets, "--into", baked, "--game", "target/test-classes", "--prune"))
                .isEqualTo(1);
        assertThat(err.toString().lines()).singleElement().asString().contains("units.csv, cell C2");
        assertThat(RealmWorld.GAME
                        .readData(DataSource.folder(baked))
                        .rows(Realm.Unit.class)
                        .all())
                .isEqualTo(Desk.EXPECTED);
    }

    @Test
    void onlyPruningDeletesTheFileOfASheetThatIsGone() throws IOException {
        new Desk(sheets).with("units.csv", Desk.UNITS);
        Files.writeString(baked.resolve("notes.txt"), "mine");
        run("bake", sheets, "--into", baked, "--game", "target/test-classes");
        run("bake", sheets.resolve("skills.csv"), "--into", baked, "--game", "target/test-classes");
        assertThat(baked.toFile().list()).containsExactlyInAnyOrder("Skill.baked", "Unit.baked", "notes.txt");

        run("bake", sheets.resolve("skills.csv"), "--into", baked, "--game", "target/test-classes", "--prune");
        assertThat(baked.toFile().list()).containsExactlyInAnyOrder("Skill.baked", "notes.txt");
    }

    @Test
    void aDeclaredRecordCompilesAndItsSheetBakes() throws IOException {
        Path sheet = Files.writeString(sheets.resolve("towers.csv"), """
                Towers
                ;Its number;*/ class Evil {;;;;;
                ;ID;Display Name;range (m);class;upgrades;damage type;# notes
                ;int;string;float;bool;Ref<Tower>[];enum;
                ;1;Arrow;7,5;no;2;dark magic;ok
                ;2;Bolt;9;yes;;fire;
                """);
        assertThat(run("declare", sheet)).isZero();
        assertThat(out.toString())
                .containsIgnoringWhitespaces(
                        "record Tower(@Key int id, String displayName, Fix range, boolean class_, List<Ref<Tower>> upgrades, DamageType damageType)")
                .contains("enum DamageType { DARK_MAGIC, FIRE }")
                .doesNotContain("Evil");

        Path source = Files.writeString(baked.resolve("Tower.java"), out.toString());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:full", "-d", baked.toString(), source.toString()))
                .isZero();
        assertThat(run("bake", sheet, "--into", baked, "--game", baked)).isZero();
        assertThat(out.toString()).contains("Baked Tower (2)");
    }

    @Test
    void aWrongCallGetsOneLine() {
        assertThat(run("bake", sheets)).isEqualTo(2);
        assertThat(run("bake", sheets, "--into", baked, "--game", sheets)).isEqualTo(1);
        assertThat(run("bake", sheets, "--into", baked, "--game", sheets.resolve("absent.jar")))
                .isEqualTo(1);
        assertThat(err.toString().lines().toList())
                .zipSatisfy(
                        List.of("--into", "No declaration", "absent.jar is no jar"),
                        (line, cause) -> assertThat(line).contains(cause));
    }

    private int run(Object... args) {
        return Tool.execute(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
    }
}
