package dev.shoal.dungeon.launcher;

import dev.shoal.data.Asset;
import dev.shoal.dungeon.simulation.Dungeon;
import dev.shoal.dungeon.simulation.DungeonWorld;
import dev.shoal.dungeon.simulation.HeroView;
import dev.shoal.dungeon.simulation.SitesView;
import dev.shoal.dungeon.view.Actors;
import dev.shoal.dungeon.view.Scenery;
import dev.shoal.dungeon.view.Screen;
import dev.shoal.inspector.ReloadOptions;
import dev.shoal.levels.AgentProfile;
import dev.shoal.levels.LevelFile;
import dev.shoal.match.MatchOptions;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.MeshPathfinder;
import dev.shoal.navmesh.NavMesh;
import dev.shoal.physics3d.Level;
import dev.shoal.stage.launch.Launcher;
import dev.shoal.stage.launch.Moves;
import dev.shoal.stage.launch.Title;
import dev.shoal.stage.solid.Facets;
import dev.shoal.stage.solid.Sketch;
import dev.shoal.stage.window.Paper;
import dev.shoal.stage.window.Scene;
import dev.shoal.world.Filter;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The dungeon, for the launcher. */
@Command(
        name = "examples/play dungeon",
        description =
                "Up to four heroes shove barrels and a ball into a ring, while monsters hunt them. W, A, S and D run, Space jumps, J shoves, P pauses. With --headless, bots play, and the last line is the same on every machine.",
        sortOptions = false)
public final class Play implements Title {
    private static final int CHART_SCALE = 26;

    @Option(
            names = "--level",
            paramLabel = "FILE",
            description =
                    "Another level, as .obj, .gltf, .glb, or a grey .png of heights. Every player needs the same.")
    private @Nullable Path file;

    private @Nullable WorldOptions data;
    private @Nullable MeshPathfinder ways;

    Play() {}

    public static void main(String[] args) {
        Launcher.main(new Play(), args);
    }

    @Override
    public MatchOptions game() {
        return MatchOptions.of(DungeonWorld.GAME).withVersion("1");
    }

    @Override
    public ReloadOptions files(Path folder) {
        return ReloadOptions.of(folder.resolve("simulation/src/main/java"), folder.resolve("launcher/src/main/java"));
    }

    @Override
    public int maxPlayers() {
        return Dungeon.MOST_HEROES;
    }

    @Override
    public int defaultPlayers() {
        return 2;
    }

    @Override
    public WorldOptions options(int players) {
        return data().withSeats(players);
    }

    @Override
    public WorldOptions data() {
        data = data != null ? data : file == null ? Dungeon.keep() : bake(LevelFile.of(file));
        return data;
    }

    @Override
    public World create(long seed, WorldOptions options) {
        return DungeonWorld.create(seed, options);
    }

    @Override
    public World load(Path save, WorldOptions options) throws IOException {
        return DungeonWorld.load(save, options);
    }

    @Override
    public Moves play(WorldState state, int seat) {
        ways = ways != null ? ways : NavMesh.of(asset(Dungeon.NAVMESH)).pathfinder();
        return Moves.of(Bot.play(state, seat, ways));
    }

    @Override
    public Moves contradict(Moves moves) {
        return Moves.of(new Dungeon.Pad(Vec2.of(1, 1), true, true));
    }

    @Override
    public Optional<Moves> human() {
        return Optional.of(Moves.of(Screen.keys()));
    }

    @Override
    public Scene scene(MatchOptions game) {
        return new Screen(level());
    }

    @Override
    public String describe(WorldState state) {
        return "heroes=" + state.seats() + " triangles=" + level().triangles();
    }

    @Override
    public void report(WorldState state, PrintWriter out) {
        out.println("points: "
                + state.query(Filter.of(Dungeon.Hero.class)).stream()
                        .map(entity -> HeroView.of(state, entity).get())
                        .sorted(Comparator.comparingInt(Dungeon.Hero::seat))
                        .map(Dungeon.Hero::points)
                        .toList());
        state.result(Dungeon.Victory.class).ifPresent(victory -> out.println("hero " + victory.seat() + " won"));
    }

    @Override
    public void chart(WorldState state, Path png) throws IOException {
        Vec3 goal = SitesView.of(state).goal();
        Paper.write(png, 1280, 720, paper -> {
            Sketch whole = new Sketch(paper.through(640, 220, CHART_SCALE), 1f / CHART_SCALE);
            Facets centred =
                    (a, b, c, rgb, finish) -> whole.triangle(a.minus(goal), b.minus(goal), c.minus(goal), rgb, finish);
            new Scenery(level()).draw(centred, goal);
            new Actors().draw(centred, state, Map.of());
        });
    }

    private Level level() {
        return Level.of(asset(Dungeon.LEVEL));
    }

    private Asset asset(String name) {
        return data().assets().stream()
                .filter(asset -> asset.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static WorldOptions bake(LevelFile file) {
        Asset level = file.bake(Dungeon.LEVEL);
        AgentProfile monster = Level.of(level).materials().contains(Dungeon.DOOR)
                ? AgentProfile.DEFAULT.withAreas(Dungeon.DOOR)
                : AgentProfile.DEFAULT;
        return WorldOptions.DEFAULT.with(level).with(file.bakeNavMesh(Dungeon.NAVMESH, monster));
    }
}
