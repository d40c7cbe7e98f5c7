package dev.shoal.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves with one version of a game, and loads with another. */
class MigrationsTest {
    private static final String OLD = """
            enum Kind { ORC, ELF } @Union sealed interface Act { record Hit(short n) implements Act {} record Rest() implements Act {} }
            @Component record Stats(short hp, Kind kind, Act act, Map<Kind, Byte> kills, @Length(4) String name, @Length(2) int[] bag, EnumSet<Kind> foes, Vec2 at) {} @Component record Mark() {}
            @EntityType record Hero(Stats stats, Mark mark) {} @Singleton record Sum(int n) {}
            @Singleton record Dial(Fix far, @Narrow Fix near, float tenth, double huge, long id) {}
            static class S { @PerTick static void run() {} }
            """;

    @SuppressWarnings("InlineFormatString") // Best read beside its counterpart.
    private static final String SAVE = """
            @Game(ticksPerSecond = 10, systems = G.S.class) public class G { %s
                public static Object run() throws Exception {
                    try (GWorld world = GWorld.create(1)) {
                        world.spawn(new Hero(new Stats((short) 300, Kind.ELF, new Act.Hit((short) 2), Map.of(Kind.ORC, (byte) 1, Kind.ELF, (byte) 2), "Anna", new int[] {7, 8}, EnumSet.of(Kind.ELF), Vec2.of(1, 2)), new Mark()));
                        SumMut.of(world).n(5);
                        DialMut.of(world).set(new Dial(Fix.of(32768), Fix.parse("-2.5"), 0.1f, 1e300, 16_777_217));
                        world.setEnabled(S.class, false);
                        world.save(java.nio.file.Path.of("%s"));
                        return "";
                    }
                }
            }""";

    private static final String LOAD = """
            @Game(ticksPerSecond = 10, systems = G.%s.class) public class G { %s
                public static Object run() throws Exception {
                    try (GWorld world = GWorld.load(java.nio.file.Path.of("%s"), WorldOptions.DEFAULT, Migrations.NONE%s)) {
                        world.step();
                        return world.toText().replace("\\"", "");
                    } catch (SaveException | IllegalArgumentException refusal) {
                        return refusal.getMessage();
                    }
                }
            }""";

    @TempDir
    static Path folder;

    private static String save;

    @BeforeAll
    static void saveWithTheOldGame() throws Exception {
        save = folder.resolve("old.save").toString().replace('\\', '/');
        run(SAVE.formatted(OLD, save));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            short hp                  | short hp, Fix mana                                  |                      | hp: 300, kills: [{key: ORC, value: 1}, {key: ELF, value: 2}], kind: ELF, mana: 0,
            short hp                  | short hp, @InOldSaves("2.5") Fix mana               |                      | kind: ELF, mana: 2.5,
            short hp                  | @InOldSaves("9") short hp                           |                      | hp: 300,
            short hp                  | short hp, @InOldSaves({"1", "2"}) Vec2 zone         |                      | zone: {x: 1, y: 2}
            short hp                  | short hp, @InOldSaves({"ELF", "ORC"}) List<Kind> zoo |                     | zoo: [ELF, ORC]
            record Hit(short n)       | record Hit(@InOldSaves("true") boolean a, short n)  |                      | act: {Hit: {a: true, n: 2}}
            Mark mark) {}             | Mark mark, Age age) {} @Struct record Span(@InOldSaves("7") int n) {} @Component record Age(Span span) {} | | Age {span: {n: 7}}
            record Sum(int n) {}      | record Sum(int n) {} @Singleton record Rule(@InOldSaves("easy") @Length(8) String name) {} | | Rule {name: easy}
            , Vec2 at) {}             | ) {} @Component record Spot(Vec2 at, int hp) {}     | .move("Stats.at", Spot.class, old -> new Spot(old.struct("Stats").value("at", Vec2.class), old.has("Mark") ? old.struct("Stats").value("hp", int.class) : 0)) | Spot {at: {x: 1, y: 2}, hp: 300}
            , Vec2 at) {} @Component record Mark() | ) {} @Component record Mark(Vec2 at)   | .move("Stats.at", Mark.class, old -> new Mark(old.struct("Stats").value("at", Vec2.class))) | Mark {at: {x: 1, y: 2}}
            Vec2 at                   | Vec2 at                                             | .move("Stats.at", Mark.class, old -> new Mark()) | names something that the game still has
            Vec2 at                   | @Narrow Vec2 at                                     |                      | at: {x: 1, y: 2}
            Vec2 at                   | Vec2f at                                            |                      | at: {x: 1.0, y: 2.0}
            @Narrow Fix near          | Fix near                                            |                      | near: -2.5,
            @Narrow Fix near          | float near                                          |                      | near: -2.5,
            Fix far                   | @Narrow Fix far                                     |                      | Dial.far can no longer hold its saved value, 32768
            float tenth               | Fix tenth                                           |                      | tenth: 0.1}
            float tenth               | double tenth                                        |                      | tenth: 0.10000000149011612}
            float tenth               | int tenth                                           |                      | Dial.tenth has changed
            double huge               | float huge                                          |                      | Dial.huge can no longer hold its saved value, 1.0E300
            double huge               | Fix huge                                            |                      | Dial.huge can no longer hold
            long id                   | double id                                           |                      | id: 1.6777217E7
            long id                   | float id                                            |                      | Dial.id can no longer hold its saved value, 16777217
            float tenth, double huge, long id | long id                                             | .convert(Dial.class, old -> new Dial(Fix.ZERO, Fix.ZERO, (long) (old.floating("tenth") * 20 + old.floating("huge") / 1e300))) | id: 3
            short hp                  | long hp                                             |                      | hp: 300,
            short hp                  | Fix hp                                              |                      | hp: 300,
            short hp                  | @FormerName("hp") short zest                        |                      | zest: 300}
            ORC, ELF                  | IMP, ELF, ORC                                       |                      | foes: [ELF], hp: 300, kills: [{key: ELF, value: 2}, {key: ORC, value: 1}], kind: ELF,
            ORC, ELF                  | ORC, @FormerName("ELF") FEY                         |                      | foes: [FEY], hp: 300, kills: [{key: ORC, value: 1}, {key: FEY, value: 2}], kind: FEY,
            record Hit(short n)       | record Dig(Vec3 at) implements Act {} record Hit(int a, long n) |          | act: {Hit: {a: 0, n: 2}}
            record Hit                | @FormerName("Hit") record Strike                    |                      | act: {Strike: {n: 2}}
            @Length(4)                | @Length(40)                                         |                      | name: Anna
            @Length(2) int[]          | @Length(3) long[]                                   |                      | bag: [7, 8, 0]
            @Length(2) int[]          | List<Integer>                                       |                      | bag: [7, 8]
            Vec2 at                   | Vec3 at                                             |                      | at: {x: 1, y: 2, z: 0}
            Mark mark) {}             | Mark mark, Age age) {} @Component record Age(int n) {} |                   | Age {n: 0}
            record Hero               | @FormerName("Hero") record Champion                 |                      | Champion {}
            record Sum                | @FormerName("Sum") record Total                     |                      | Total {n: 5}
            static class S            | @FormerName("S") static class T                     |                      | disabled: [T]
            short hp,                 |                                                     |                      | it has Stats.hp, and the game does not
            short hp,                 |                                                     | .drop("Stats.hp")    | foes: [ELF], kills:
            short hp                  | byte hp                                             |                      | Stats.hp can no longer hold its saved value, 300
            short hp                  | boolean hp                                          |                      | Stats.hp has changed to a type that cannot hold
            ORC, ELF                  | ORC                                                 | .drop("Kind.ELF")    | can no longer hold its saved value, ELF
            record Hit                | record Strike                                       |                      | Stats.act can no longer hold its saved value, Hit
            @Length(4)                | @Length(3)                                          |                      | Stats.name holds up to 3 bytes of UTF-8, not 4
            @Length(2)                | @Length(1)                                          |                      | Stats.bag has changed
            record Hero               | record Champion                                     |                      | it has Hero, and the game does not
            record Hero               | record Champion                                     | .drop("Hero")        | Mark {}
            record Sum                | record Total                                        |                      | it has Sum, and the game does not
            static class S            | static class T                                      |                      | it has System.S, and the game does not
            Mark mark) {}             | Mark mark, Age age) {} @Component record Age(int n) {} | .convert(Age.class, _ -> new Age(18)) | Age {n: 18}
            Sum(int n) {}             | Sum(int n) {} @Singleton record Day(int n) {} | .convert(Day.class, _ -> new Day(1)) | Day {n: 1}
            short hp                  | int hp                                              | .convert(Act.Hit.class, _ -> null) | Convert the declaration that holds it
            Sum(int n)                | Sum(boolean any) | .convert(Sum.class, old -> new Sum(old.number("n") > 0)) | Sum {any: true}
            """)
    void aPatchedGameLoadsTheSaveOrNamesWhatItWouldLose(String from, String to, String migrations, String expected)
            throws Exception {
        assertThat(OLD).contains(from);
        String patched = OLD.replace(from, Objects.requireNonNullElse(to, ""));
        assertThat(run(LOAD.formatted(
                        patched.contains("class T") ? "T" : "S",
                        patched,
                        save,
                        Objects.requireNonNullElse(migrations, ""))))
                .asString()
                .contains(expected);
    }

    @Test
    void aDropThatLooksLikeAMistakeIsLoggedAndOneForOlderSavesIsNot() throws Exception {
        List<Object> warned = new ArrayList<>();
        Logger log = Logger.getLogger("dev.shoal.world.Migrations");
        log.setFilter(record -> !warned.add(record.getParameters()[0]));
        try {
            String drops = Stream.of(
                            "Plyer.nothing Stats.hp System.S Stats.mana Kind.IMP Old Old.part System.Gone".split(" "))
                    .map(name -> ".drop(\"" + name + "\")")
                    .collect(Collectors.joining());
            assertThat(run(LOAD.formatted("S", OLD, save, drops))).asString().contains("hp: 300");
        } finally {
            log.setFilter(null);
        }
        assertThat(warned).containsExactly("Plyer.nothing", "Stats.hp", "System.S");
    }

    @Test
    void anotherGameOrTickRateIsNamed() throws Exception {
        String game = LOAD.formatted("S", OLD, save, "");
        assertThat(run(game.replace("ticksPerSecond = 10", "ticksPerSecond = 20")))
                .asString()
                .contains("count 10 ticks a second, and the game runs 20");
        Compilation other = Javac.compile(
                "H", game.replace("class G", "class H").replace("G.S", "H.S").replace("GWorld", "HWorld"));
        assertThat(Javac.run("H", Javac.install(other, Files.createTempDirectory(folder, ""))))
                .asString()
                .contains("of the game G, not H");
    }

    @Test
    void aConversionReadsEachKindOfField() throws Exception {
        String file = folder.resolve("kinds.save").toString().replace('\\', '/');
        run("""
                @Game(ticksPerSecond = 10, systems = G.S.class) public class G {
                    static class S { @PerTick static void run() {} } enum Kind { ORC, ELF } @Component record Mark() {}
                    @Component record Note(boolean on, Fix size, Entity self, @Length(8) String name, Kind kind, Vec2 at, List<Integer> laps) {}
                    public static Object run() throws Exception {
                        try (GWorld world = GWorld.create(1)) {
                            Entity self = world.spawn(new Mark());
                            world.add(self, new Note(true, Fix.HALF, self, "Anna", Kind.ELF, Vec2.of(1, 2), List.of(7, 8)));
                            world.save(java.nio.file.Path.of("%s"));
                            return "";
                        }
                    }
                }""".formatted(file));
        assertThat(run("""
                @Game(ticksPerSecond = 10, systems = G.S.class) public class G {
                    static class S { @PerTick static void run() {} } @Component record Mark() {}
                    @Component record Note(Entity owner, @Length(64) String text) {}
                    public static Object run() throws Exception {
                        Migrations migrations = Migrations.NONE.convert(Note.class, old -> new Note(old.entity("self"), "" + List.of(
                                old.flag("on"), old.fix("size"), old.text("name"), old.text("kind"), old.struct("at").fix("y"), old.list("laps"))));
                        try (GWorld world = GWorld.load(java.nio.file.Path.of("%s"), WorldOptions.DEFAULT, migrations)) {
                            Entity only = world.query(Filter.ALL).iterator().next();
                            return NoteView.of(world, NoteView.of(world, only).owner()).text();
                        }
                    }
                }""".formatted(file))).isEqualTo("[true, 0.5, Anna, ELF, 2, [7, 8]]");
    }

    private static Object run(String source) throws Exception {
        Compilation compilation = Javac.compile("G", source);
        assertThat(compilation.diagnostics()).isEmpty();
        return Javac.run("G", Javac.install(compilation, Files.createTempDirectory(folder, "")));
    }

    @Test
    void aRefusalListsEveryProblem() throws Exception {
        String changed = OLD.replace("short hp", "byte hp")
                .replace("@Length(4)", "@Length(3)")
                .replace("record Sum", "record Total")
                .replace(", Vec2 at", "");

        assertThat(run(LOAD.formatted("S", changed, save, "").replace("= 10", "= 20")))
                .asString()
                .contains(
                        "it has 5 problems.",
                        "10 ticks a second",
                        "it has Sum,",
                        "it has Stats.at,",
                        "Stats.hp can no longer",
                        "Stats.name holds up to 3");
    }
}
