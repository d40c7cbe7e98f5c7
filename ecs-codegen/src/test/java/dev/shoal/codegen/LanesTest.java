package dev.shoal.codegen;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With {@code -Dshoal.jobs.batches=N}, it tries more random jobs. */
class LanesTest {
    private static final int JOBS = 40;

    private static final String SCHEMA = """
            enum Mood { CALM, WILD, SHY }
            @Component record S(Fix f, Fix g, Vec3 v, Vec2 u, int i, long l, boolean b, byte small, Mood mood, int key) {}
            @Component record Extra(int bonus, List<Integer> list) {}
            record K(Groups groups, Column<Vec3> centre, Column<Fix> least, Fix gain, boolean on, Mood mood) {
                Fix curve(Fix x) { return x.times(gain); }
            }
            private static final Fix DRAG = Fix.parse("0.9").times(Fix.HALF);
            private static final int LIMIT = 2 * 5;
            private static Fix safeShare(Fix a, Fix b) { if (b.signum() == 0) { return Fix.ZERO; } return a.dividedBy(b); }
            static void nudge(SMut s, Vec3 by) { if (s.b()) return; s.v(s.v().plus(by)); }
            """;

    private static final String HELPERS = """
            final class Helpers {
                static Fix fold(Fix x, int n) { Fix r; if (n < 0) { r = x.negate(); } else if (n > 3) { return x; } else { r = x.times(n); } return r; }
            }""";

    /** Values of every size, in chunks of every fill. */
    private static final String DRIVER = """
            static K survey(Query<SView> all, Tick tick) {
                Groups groups = all.groupBy(SView.KEY);
                return new K(groups, groups.max(SView.V), groups.min(SView.G), Fix.ratio(5, 4), all.count() % 2 == 0, Mood.SHY);
            }
            static long word(SplittableRandom r, int bits, boolean zeros) {
                long size = r.nextInt(4) == 0 ? 1L << r.nextInt(bits) : r.nextInt(4) == 0 ? r.nextLong(1, 8) << 15 : r.nextLong(1L << bits - 1);
                size += size > 1 && r.nextInt(4) == 0 ? r.nextInt(-1, 2) : 0;
                return zeros && r.nextInt(6) == 0 ? 0 : bits == 63 && r.nextInt(50) == 0 ? Long.MIN_VALUE : (r.nextBoolean() ? 1 : -1) * Math.max(1, size);
            }
            static void populate(GWorld world, SplittableRandom r, int round) {
                int bits = new int[] {18, 19, 20, 22, 26, 27, 34, 50, 52, 63, 17}[round % 11];
                int otherBits = SWEEP ? new int[] {17, 26, 27, 28, 33, 35, 49}[round % 7] : 18;
                int intBits = round % 17 < 4 ? new int[] {15, 16, 17, 31}[round % 17] : 4;
                boolean zeros = round % 3 == 0;
                for (int row = 0; row <= round; row++) {
                    Entity made = world.spawn(new S(new Fix(word(r, bits, zeros)), new Fix(word(r, otherBits, zeros)),
                            new Vec3(word(r, bits, zeros), word(r, bits, zeros), word(r, 20, zeros)), new Vec2(word(r, 20, zeros), word(r, bits, zeros)),
                            (int) word(r, intBits, zeros) % (intBits == 4 ? 9 : Integer.MAX_VALUE) | (zeros ? 0 : 1), word(r, Math.max(5, bits - 14), zeros), round % 13 != 0 && r.nextBoolean(),
                            (byte) word(r, 5, zeros), Mood.values()[r.nextInt(3)], r.nextInt(9)));
                    if (round % 5 == 0 && row % 2 == 0) {
                        world.add(made, new Extra(r.nextInt(-1, 2), List.of()));
                    }
                }
            }
            """;

    @TempDir
    Path folder;

    static IntStream batches() {
        return IntStream.range(0, Integer.getInteger("shoal.jobs.batches", 1));
    }

    @ParameterizedTest
    @MethodSource("batches")
    @Tag("slow")
    void randomJobsGiveTheBitsAndTheExceptionsOfTheirMethodsAtEveryFill(int batch)
            throws IOException, ReflectiveOperationException {
        compare(
                IntStream.range(0, JOBS)
                        .mapToObj(job -> new RandomJob(RandomJob.FIXED_POINT, (long) batch * JOBS + job).body())
                        .toList(),
                batch,
                false);
    }

    @Test
    @Tag("slow")
    void eachOperationIsExactOrGivesUpOnBothSidesOfItsRange() throws IOException, ReflectiveOperationException {
        compare(RandomJob.singleForms(), 0, true);
    }

    /** Each vector is as long as the limit, or a word more or less, and its squares lie on both sides of a tie. */
    @Test
    void aLengthIsComparedWithASharedLimitAsItsRootWouldBe() throws IOException, ReflectiveOperationException {
        String source = SCHEMA + """
                static K survey(Query<SView> all, Tick tick) {
                    Groups groups = all.groupBy(SView.KEY);
                    return new K(groups, groups.max(SView.V), groups.min(SView.G), groups.min(SView.G).get(0), true, Mood.SHY);
                }
                static void populate(GWorld world, SplittableRandom r, int round) {
                    long limit = round < 24 ? round / 4 - 2 : (1L << round / 4 % 48) + r.nextInt(-1, 2) * r.nextLong(1L << round / 4 % 48);
                    for (int row = 0; row < 64; row++) {
                        long x = row < 4 ? r.nextLong(1L << 47) >> 12 * row : Math.abs(limit) + r.nextInt(-2, 2);
                        long y = (long) Math.sqrt((double) Math.abs(x)) + r.nextInt(-1, 2);
                        world.spawn(new S(Fix.ZERO, new Fix(limit), new Vec3(x, y, r.nextInt(3)), new Vec2(y, -x), 0, 0, false, (byte) 0, Mood.SHY, 0));
                    }
                }
                """;
        List<String> bodies = List.of(
                "s.b(s.v().length().isLessThan(k.gain()));",
                "s.b(s.v().length().isGreaterThan(k.gain()));",
                "s.b(s.u().length().isAtMost(k.gain()));",
                "s.f(s.u().length()); s.b(k.gain().isAtMost(s.u().length()));");

        TwinJobs.Result result = new TwinJobs(source, HELPERS, 1, 800).run(bodies, folder);

        assertThat(result.differences()).isEmpty();
        assertThat(result.laneChunks()).isEqualTo(800);
    }

    private void compare(List<String> bodies, int seed, boolean sweep)
            throws IOException, ReflectiveOperationException {
        TwinJobs.Result result = twins(seed, sweep).run(bodies, folder);

        assertThat(result.differences()).isEmpty();
        assertThat(result.laneChunks()).isGreaterThan(1000);
        assertThat(result.scalarChunks()).isGreaterThan(1000);
    }

    static TwinJobs twins(int seed, boolean sweep) {
        return new TwinJobs(SCHEMA + DRIVER + "static final boolean SWEEP = " + sweep + ";", HELPERS, seed, 540);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (s.g().signum() != 0) { s.f(s.f().dividedBy(s.g())); }",
                "if (s.i() == 0) { return; } s.l(s.l() / s.i());",
                "s.f(s.g().isLessThan(Fix.ZERO) ? Fix.ONE : s.g().sqrt());",
                "s.b(s.i() != 0 && Fix.ratio(1, s.i()).isLessThan(DRAG));",
                "if (tick.number() == 0) { s.f(Fix.ratio(1, tick.number() - 1)); }",
                "if (extra != null) { s.i(extra.bonus()); }",
                "s.f(s.f().clamp(Fix.ZERO, Fix.ONE));"
            })
    void aGuardedFaultKeepsTheChunkInLanes(String body) throws IOException, ReflectiveOperationException {
        Compilation compilation = game("", body);
        assertThat(compilation).succeededWithoutWarnings();

        assertThat(Javac.run("p.G", Javac.install(compilation, folder)))
                .asString()
                .contains("kind=LANES", "laneChunks=1, scalarChunks=0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (int n = 0; n < s.i(); n++) { s.l(s.l() + n); }  | a for loop
            if (s.b()) { changes.destroy(self); }                | a use of the parameter changes
            s.i(switch (s.mood()) { case CALM -> 1; default -> 2; }); | a switch expression
            s.i(extra == null ? 0 : extra.list().size());        | the field list
            s.b(s.f() == s.g());                                 | a comparison of objects
            s.l(Long.bitCount(s.l()));                           | a use of bitCount, whose source is not in this compilation
            if (s.i() > 100) { throw new IllegalStateException(); } | a throw
            s.i(new int[] {1, 2}.length);                        | a use of length
            """)
    void anythingElseIsScalarAndSaysWhyOrIsAnErrorAtItsLine(String body, String what)
            throws IOException, ReflectiveOperationException {
        Compilation lenient = game("", body);
        assertThat(lenient).succeededWithoutWarnings();
        assertThat(Javac.run("p.G", Javac.install(lenient, folder)))
                .asString()
                .contains("kind=SCALAR", "it has " + what, "in line 2", "scalarChunks=1");

        assertThat(game("(simd = Simd.REQUIRED)", body).errors())
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.getMessage(Locale.ROOT)).contains("[shoal:not-in-lanes]", what);
                    assertThat(error.getLineNumber()).isEqualTo(2);
                });
    }

    @Test
    void aRecordsConstructorBesideAJobKeepsItScalarAndCompiles() {
        String game = """
                @Game(ticksPerSecond = 1, systems = G.J.class) public final class G {
                    @Component record Life(int points) { Life { points = Math.max(0, points); } }
                    static final class J { @Job%s static void run(LifeMut life) { life.points(life.points() + 1); } } }""";

        assertThat(Javac.compile("p.G", game.formatted(""))).succeeded();
        assertThat(Javac.compile("p.G", game.formatted("(simd = Simd.REQUIRED)")))
                .hadErrorContaining("the constructor of the record Life");
    }

    @Test
    void aMistakeInABodyIsReportedOnceInJavacsWords() {
        assertThat(game("", "s.i(s.f());").errors()).singleElement().asString().contains("incompatible types");
        assertThat(game("", "s.i(unknown());").errors())
                .singleElement()
                .asString()
                .contains("cannot find symbol");
    }

    @Test
    void aHelperThatIsCompiledAgainWithoutItsJobFailsTheBuild() throws IOException {
        Compilation whole = game("", "s.f(Helpers.fold(s.f(), s.i()));");
        String path = System.getProperty("java.class.path") + File.pathSeparator + Javac.install(whole, folder);
        StringWriter messages = new StringWriter();
        javax.tools.JavaCompiler.CompilationTask task = javax.tools.ToolProvider.getSystemJavaCompiler()
                .getTask(
                        messages,
                        null,
                        null,
                        List.of("-d", folder.toString(), "-classpath", path),
                        null,
                        Javac.sources("p.Helpers", HELPERS));
        task.setProcessors(List.of(new ShoalProcessor()));
        task.call();

        assertThat(messages.toString()).contains("error: [shoal:stale]", "p.Helpers");
    }

    private static Compilation game(String wish, String body) {
        return Javac.compile(
                "p.Helpers",
                HELPERS,
                "p.G",
                "@Game(ticksPerSecond = 30, systems = G.J.class) public final class G { private G() {} static final class J { @Job"
                        + wish
                        + " static void run(Entity self, SMut s, @Maybe ExtraView extra, Tick tick, Changes changes) {\n"
                        + body + "\n} }\n" + SCHEMA + """
                        public static Object run() {
                            try (GWorld world = GWorld.create(1)) {
                                world.spawnAll(100, n -> new S(Fix.of(n), Fix.of(n % 3 - 1), Vec3.ZERO, Vec2.ZERO, n % 3, n, false, (byte) 0, Mood.CALM, 0));
                                world.step();
                                return world.jobPaths();
                            }
                        } }""");
    }
}
