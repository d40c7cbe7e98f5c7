package dev.shoal.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.shoal.codegen.model.Mistake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake is one error, on the user's line, with its tag and a remedy. */
class MistakesTest {
    private static final String GAME = """
            @Game(ticksPerSecond = 10, systems = G.S.class) public class G {
                @Component record Pos(Vec2 at) {} @Singleton record Sum(int n) {} @EntityType record Ball(Pos pos) {}
                static class S { @PerTick static void run(Query<PosView> all) {} } static void use() { GWorld.create(1).close(); }
            %s
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            field-type    | Use Fix                      | @Input record A(float x) {}
            field-type    | cannot be a relation         | @Component record A(@Relation int x) {}
            field-type    | cannot be a relation         | @Component @Sparse record A(@Parent Entity x) {}
            field-type    | Remove @Relation             | @Component record A(@Parent @Relation Entity x) {}
            declaration   | Give it a Vec2 at            | @Component @Transform record A(Vec2 where) {}
            declaration   | can be @Disabling            | @Singleton @Disabling record A() {}
            field-type    | takes a number               | @Component record A(@InOldSaves("many") int x) {}
            field-type    | takes 2 values               | @Component record A(@InOldSaves("1") Vec2 x) {}
            field-type    | Mark its own fields          | @Struct record B(int n) {} @Component record A(@InOldSaves("1") B b) {}
            declaration   | Give it a Collider           | @Component @Rewindable record A(Vec2 at) {}
            game          | A game has one @Result       | @Result record A() {} @Result record B() {}
            game          | is within itself             | @SystemGroup(T.class) static class T {}
            game          | a phase from 0               | @SystemGroup(value = {}, every = 2, phase = 2) static class T {}
            system-method | only @Start and @Before      | @SystemGroup({}) static class T { @PerTick static void f() {} }
            state-machine | with @StateMachine           | static class T { @Action static void f() {} }
            state-machine | let it return boolean        | @StateMachine static class T { @Condition static int f() { return 1; } }
            state-machine | Only an @Action may change   | @StateMachine static class T { @Condition static boolean f(PosMut p) { return true; } }
            state-machine | Take Sum out of the list     | @StateMachine(components = Sum.class) static class T {}
            state-machine | one entity at a time         | @StateMachine static class T { @Action static void f(PosMut.Columns p) {} }
            name-taken    | has the word After already   | @StateMachine static class T { @Condition static boolean after() { return true; } }
            parameter     | Take PosView to read it      | @StateMachine static class T { @Action static void f(Pos p) {} }
            nondeterministic | nanoTime                  | @StateMachine static class T { @Condition static boolean f() { return System.nanoTime() > 0; } }
            nondeterministic | nanoTime                  | @StateMachine static class T { @Action static void f(SumMut s, int n) { s.n((int) System.nanoTime()); } }
            field-type    | Use Fix                      | @Struct record B(double x) {} @Input record A(B b) {}
            field-type    | Add @Length(n)               | @Component record A(String name) {}
            field-type    | mark it @Unstored            | @Component record A(Thread thread) {}
            field-type    | Remove @Length               | @Component record A(@Length(2) java.util.List<Fix> all) {}
            field-type    | Remove @Length               | @Component record A(@Length(2) int n) {}
            field-type    | Give one from 1              | @Component record A(@Length(0) int[] all) {}
            field-type    | @Length({width, height})     | @Singleton record A(@Length(9) Grid<Byte> fog) {}
            field-type    | squares of several fields    | @Singleton record A(@Length({9, 9}) Grid<Vec2> flow) {}
            field-type    | Wrap each in a @Struct       | @Component record A(java.util.List<String> names) {}
            field-type    | Remove @Narrow               | @Component record A(@Narrow java.util.List<Double> all) {}
            field-type    | Remove @Narrow               | @Struct record B(@Narrow Fix x) {} @Component record A(@Narrow B b) {}
            field-type    | cannot be @Unsigned          | @Component record A(@Unsigned float x) {}
            field-type    | cannot be a @Key             | @Table record A(@Key float x) {}
            field-type    | keys of a fixed size         | @Component record A(java.util.Set<java.util.List<Fix>> all) {}
            field-type    | an input has a fixed size    | @Input record A(java.util.List<Fix> all) {}
            field-type    | includes zero                | @Input record A(@Range(min = 1, max = 5) int x) {}
            field-type    | can hold this @Range         | @Input record A(@Range(min = 0, max = 500) byte x) {}
            field-type    | can hold this @Range         | @Input record A(@Press @Range(min = 0, max = 1) boolean x) {}
            field-type    | from 0 to 16                 | @Input record A(@Range(min = 0, max = 1, fractionBits = 17) Fix x) {}
            field-type    | Remove @Press                | @Input record A(@Press int x) {}
            field-type    | Remove @Unsent               | @Command record A(@Unsent int x) {}
            declaration   | Remove @Unsent               | @Unsent @Struct record A(int x) {}
            field-type    | has no Fix or float to round | @Component record A(@Quantised(fractionBits = 2) int x) {}
            field-type    | from 0 to 16                 | @Event record A(@Quantised(fractionBits = 17) Vec2 x) {}
            field-type    | Use @Unsigned short          | @Message record A(char x) {}
            declaration   | reply must be a @Message     | @Message record A() implements dev.shoal.message.Request<Pos> {}
            field-type    | Remove @Range                | @Component record A(@Range(min = 0, max = 5) int x) {}
            field-type    | Remove @Press                | @Struct record B(@Press boolean x) {} @Input record A(B b) {}
            field-type    | that has a @Key              | @Table record B(int id) {} @Component record A(dev.shoal.data.Ref<B> b) {}
            field-type    | that has a @Key              | @Component record A(dev.shoal.data.Ref<Pos> b) {}
            field-type    | Hold a Ref<B>                | @Table record B(@Key int id) {} @Component record A(B b) {}
            field-type    | Remove one @Key              | @Table record A(@Key int id, @Key int other) {}
            field-type    | Remove @Key                  | @Component record A(@Key int id) {}
            field-type    | a String or an enum          | @Table record A(@Key Fix id) {}
            field-type    | Swap them                    | @Table record A(@Range(min = 5, max = 1) int x) {}
            field-type    | Add @Length(n)               | @Struct record B(String name) {} @Component record A(B b) {}
            declaration   | cannot be @Sparse            | @Singleton @Sparse record A(int x) {}
            declaration   | sparse component cannot hold | @Component @Sparse record A(Vec2 at, dev.shoal.collision.Shape2 s, dev.shoal.collision.Collider c) {}
            parameter     | cannot be @Maybe             | @Component @Sparse record A(Fix x) {} static class T { @Job static void f(PosView.Columns p, @Maybe AView.Columns a) {} }
            declaration   | one Shape2 or Shape3         | @Component record A(Vec2 at, dev.shoal.collision.Collider c) {}
            declaration   | a field Vec3 at              | @Component record A(Vec2 at, dev.shoal.collision.Shape3 s, dev.shoal.collision.Collider c) {}
            parameter     | Space<Vec2> or Space<Vec3>   | static class T { @PerTick static void f(dev.shoal.collision.Space<Fix> s) {} }
            shared-write  | Take Terrain                 | static class T { @Job static void f(PosView p, dev.shoal.navigation.Navigation n) {} }
            parameter     | Take Inbox<Route>            | static class T { @PerTick static void f(dev.shoal.navigation.Route r) {} }
            parameter     | not a @Component             | @dev.shoal.extension.Provided(reads = String.class) interface P {} static class T { @PerTick static void f(P p) {} }
            shared-write  | cannot take P, which writes  | @dev.shoal.extension.Provided(writes = Pos.class) interface P {} static class T { @Job static void f(PosView v, P p) {} }
            shared-write  | which P reads from other     | @dev.shoal.extension.Provided(reads = Pos.class) interface P {} static class T { @Job static void f(PosMut v, P p) {} }
            declaration   | lower-case letters           | @Namespace("My lib") static class L { @Component record A(int x) {} }
            game          | String is no extension       | @Game(ticksPerSecond = 1, extensions = String.class) static class H {}
            game          | List that in @Game           | interface X extends dev.shoal.extension.Extension {} @dev.shoal.extension.Provided(by = X.class) interface P {} @Game(ticksPerSecond = 1, systems = H.T.class) static class H { static class T { @PerTick static void f(P p) {} } }
            parameter     | Take Rows<A>                 | @Table record A(int x) {} static class T { @PerTick static void f(A a) {} }
            parameter     | must be a @Table             | static class T { @PerTick static void f(dev.shoal.data.Rows<Pos> a) {} }
            declaration   | Rename it                    | @Table record Prefab(int x) {}
            field-type    | make huge                    | @Command record A(@Length({9, 9}) Grid<Byte> plan) {}
            parameter     | Take Commands<A>             | @Command record A() {} static class T { @PerTick static void f(A a) {} }
            field-type    | a sealed interface           | @Union interface U {} @Component record A(U u) {}
            too-large     | more than 1024 columns       | @Component record A(@Length(400) Vec3[] all) {}
            system-method | takes the one component      | static class T { @OnAdd static void f(Entity e) {} }
            parameter     | arrive in the first tick     | @Signal record A() {} static class T { @Start static void f(Inbox<A> all) {} }
            field-type    | Add @Length(n)               | @Event record A(int[] values) {}
            field-type    | Use @Unsigned short          | @Component record A(char c) {}
            field-type    | Annotate B with @Struct      | record B(int x) {} @Component record A(B b) {}
            field-type    | cannot be @Unsigned          | @Component record A(@Unsigned Fix x) {}
            field-type    | contain itself               | @Struct record A(A next) {}
            field-type    | direct field                 | @Event record A(Rng random) {}
            field-type    | enum of 0 constants          | enum E {} @Component record A(E e) {}
            field-type    | Move it into a @Component    | @EntityType record A(int x) {}
            declaration   | must be a record or a class  | @Component interface A {}
            declaration   | must be a record             | @Input static class A {}
            declaration   | Remove its type parameters   | @Component record A<T>(int x) {}
            declaration   | Keep one                     | @Component @Singleton record A() {}
            declaration   | Make it static               | @Component class A {}
            declaration   | is abstract                  | @Component abstract static class A {}
            declaration   | constructor without          | @Component static class A { A(int x) {} }
            declaration   | Remove final                 | @Component static class A { final int x = 1; }
            inaccessible  | Make it package-private      | @Component private record A() {}
            inaccessible  | Make it package-private      | @Component static class A { private int x; }
            inaccessible  | Make it package-private      | private enum E { X } @Component record A(E e) {}
            inaccessible  | Make it package-private      | private static class T { @PerTick static void f() {} }
            reserved-name | Rename A.get                 | @Component record A(int get) {}
            reserved-name | Rename A.wait                | @Component static class A { int wait; }
            name-taken    | hides an inherited field     | static class B { int x; } @Component static class A extends B { int x; }
            name-taken    | already has a class          | static class H { @Component record Pos() {} }
            too-large     | from 0 to 67108864           | @EntityType(capacity = -1) record A() {}
            system-method | make it static               | static class T { @PerTick void f() {} }
            system-method | Make it package-private      | static class T { @PerTick private static void f() {} }
            system-method | Make it void                 | static class T { @Each static int f() { return 0; } }
            system-method | throws clause                | static class T { @Start static void f() throws Exception {} }
            system-method | a system of its own          | static class T { @Each static void f() {} @Job static void g() {} }
            system-method | a method of its own          | static class T { @Start @PerTick static void f() {} }
            system-method | Return void, boolean         | static class T { @Before static int f() { return 0; } }
            parameter     | Take PosView to read it      | static class T { @Each static void f(Pos pos) {} }
            parameter     | add @With(Ball.class)        | static class T { @Each static void f(Ball ball) {} }
            parameter     | cannot take java.lang.String | static class T { @Each static void f(String s) {} }
            parameter     | or take a Query              | static class T { @PerTick static void f(PosView pos) {} }
            parameter     | Make the method a @Job       | static class T { @Each static void f(PosView.Columns pos) {} }
            parameter     | runs per chunk               | static class T { @Job static void f(PosView.Columns pos, Entity e) {} }
            parameter     | A Query gives                | static class T { @PerTick static void f(Query<?> q) {} }
            parameter     | A Query gives                | static class T { @PerTick static void f(Query<Pos> q) {} }
            parameter     | cannot be filled by a query  | record R(int x) {} static class T { @PerTick static void f(Query<R> q) {} }
            parameter     | A Lookup gives               | static class T { @PerTick static void f(Lookup<SumView> q) {} }
            parameter     | must be an @Event            | static class T { @PerTick static void f(Events<Pos> e) {} }
            taken-twice   | a Mut reads too              | static class T { @Each static void f(PosView a, PosMut b) {} }
            taken-twice   | holds Pos twice              | @EntityType record A(Pos a, Pos b) {}
            filter        | both has and lacks           | static class T { @Each @Without(Pos.class) static void f(PosView a) {} }
            filter        | Take it out of @With         | static class T { @Each @With(Sum.class) static void f() {} }
            filter        | is not a class               | static class T { @Each @AnyOf(int.class) static void f() {} }
            filter        | is no loop                   | static class T { @PerTick @With(Pos.class) static void f() {} }
            filter        | put them on the method       | static class T { @Each static void f(@With(Ball.class) PosView a) {} }
            filter        | can be @Maybe                | static class T { @Each static void f(@Maybe Tick t) {} }
            shared-write  | cannot write the singleton   | static class T { @Job static void f(PosView a, SumMut sum) {} }
            shared-write  | an Rng field                 | static class T { @Job static void f(PosView a, Rng random) {} }
            shared-write  | only its own entity          | static class T { @Job static void f(Lookup<PosMut> others) {} }
            shared-write  | Copy what it needs           | static class T { @Job static void f(PosMut a, Query<PosView> others) {} }
            shared-write  | would share a SumMut         | record R(java.util.List<SumMut> s) {} static class T { @Before static R f() { return null; } }
            game          | from 1 to 1000               | @Game(ticksPerSecond = 0) static class H {}
            game          | listed twice                 | @Game(ticksPerSecond = 1, systems = {S.class, S.class}) static class H {}
            game          | has no system method         | @Game(ticksPerSecond = 1, systems = String.class) static class H {}
            """)
    void aMistakeIsOneErrorOnItsLine(String tag, String remedy, String line) {
        assertOneError(Javac.compile("g.G", GAME.formatted(line)), 4, "[shoal:" + tag + "]", remedy);
    }

    @Test
    void anErrorPointsAtTheFieldOrParameterItself() {
        assertOneError(
                Javac.compile("g.G", GAME.formatted("@Component record A(int ok,\n char x) {}")), 5, "A.x is a char");
        assertOneError(
                Javac.compile(
                        "g.G", GAME.formatted("static class T { @Job static void f(PosView a,\n\n SumMut s) {} }")),
                6,
                "Sum");
    }

    @Test
    void aMissingTypeIsLeftToTheCompiler() {
        assertOneError(
                Javac.compile("g.G", GAME.formatted("static class T { @Each static void f(Missing m) {} }")),
                4,
                "Missing");
    }

    @Test
    void aGameHasOneInput() {
        assertOneError(
                Javac.compile("g.G", GAME.formatted("@Input record A() {} @Input record B() {}")),
                1,
                "[shoal:game]",
                "A and B");
    }

    @Test
    void twoPackagesCannotBringOneName() {
        Compilation compilation = Javac.compile(
                "a.Pos", "@Component public record Pos() {}",
                "b.Pos", "@Component public record Pos() {}",
                "g.G", "@Game(ticksPerSecond = 1, schema = {a.Pos.class, b.Pos.class}) class G {}");
        assertOneError(compilation, 1, "[shoal:name-taken]", "a.Pos and b.Pos");
    }

    @Test
    @Tag("slow")
    void structsThatMultiplyAreRefusedAtTheLimit() {
        String structs = IntStream.range(1, 15)
                .mapToObj(level -> "@Struct record L%1$d(L%2$d a, L%2$d b, L%2$d c, L%2$d d, L%2$d e) {}"
                        .formatted(level, level - 1))
                .collect(Collectors.joining(" ", "@Struct record L0() {} ", " @Component record A(L14 all) {}"));
        assertThat(Javac.compile("g.G", GAME.formatted(structs)).errors())
                .isNotEmpty()
                .allMatch(error -> error.getMessage(Locale.ROOT).contains("more than 1024 columns"));
    }

    @Test
    void theManualHasAnEntryForEveryTag() throws IOException {
        assertThat(Files.readString(Path.of("../docs/errors.md")))
                .contains(Stream.of(Mistake.values()).map(Mistake::tag).toList());
    }

    private static void assertOneError(Compilation compilation, long line, String... texts) {
        assertThat(compilation.errors()).singleElement().satisfies(error -> {
            assertThat(error.getMessage(Locale.ROOT)).contains(texts);
            assertThat(error.getSource().getName()).endsWith("G.java");
            assertThat(error.getLineNumber()).isEqualTo(line);
        });
    }
}
