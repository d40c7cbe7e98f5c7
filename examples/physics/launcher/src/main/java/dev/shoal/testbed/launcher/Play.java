package dev.shoal.testbed.launcher;

import dev.shoal.inspector.ReloadOptions;
import dev.shoal.match.MatchOptions;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics3d.Body3;
import dev.shoal.stage.launch.Flags;
import dev.shoal.stage.launch.Launcher;
import dev.shoal.stage.launch.Moves;
import dev.shoal.stage.launch.Title;
import dev.shoal.stage.solid.Sketch;
import dev.shoal.stage.window.Paper;
import dev.shoal.stage.window.Pen;
import dev.shoal.stage.window.Scene;
import dev.shoal.testbed.simulation.Layout;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.testbed.simulation.TestbedWorld;
import dev.shoal.testbed.view.Picture;
import dev.shoal.testbed.view.Pointer;
import dev.shoal.testbed.view.Screen;
import dev.shoal.testbed.view.SolidPicture;
import dev.shoal.world.Filter;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The physics testbed, for the launcher. */
@Command(
        name = "examples/play physics",
        description =
                "Scenes of rigid bodies and joints. Drag a body with the mouse. P pauses. With --headless, the last line is the same on every machine.",
        sortOptions = false)
public final class Play implements Title {
    private static final int MAX_COPIES = 100;
    private static final int MAX_PLAYERS = 4;

    private final Pointer pointer = new Pointer();

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    private Layout layout = Layout.SHAPES;

    @Option(
            names = "--copies",
            paramLabel = "N",
            description = "How many of the scene stand side by side (default: 1).")
    private int copies = 1;

    Play() {}

    public static void main(String[] args) {
        Launcher.main(new Play(), args);
    }

    @Override
    public MatchOptions game() {
        return MatchOptions.of(TestbedWorld.GAME).withVersion("1");
    }

    @Override
    public ReloadOptions files(Path folder) {
        return ReloadOptions.of(folder.resolve("simulation/src/main/java"), folder.resolve("launcher/src/main/java"));
    }

    @Override
    public int maxPlayers() {
        return MAX_PLAYERS;
    }

    @Override
    public int defaultPlayers() {
        return 1;
    }

    @Override
    public void check(Flags flags) {
        Flags.requireRange("--copies", copies, 1, MAX_COPIES);
    }

    @Override
    public WorldOptions options(int players) {
        return data().withSeats(players).with(new Testbed.Choice(layout, copies));
    }

    @Override
    public WorldOptions data() {
        return Testbed.data();
    }

    @Override
    public World create(long seed, WorldOptions options) {
        return TestbedWorld.create(seed, options);
    }

    @Override
    public World load(Path save, WorldOptions options) throws IOException {
        return TestbedWorld.load(save, options);
    }

    @Override
    public Moves play(WorldState state, int seat) {
        return Moves.of(Testbed.Mouse.IDLE);
    }

    /** Grabs at the middle of the scene. */
    @Override
    public Moves contradict(Moves moves) {
        return Moves.of(new Testbed.Mouse(Vec2.of(0, layout == Layout.JOINT_GRID ? -9 : 1), true));
    }

    @Override
    public Optional<Moves> human() {
        return Optional.of(Moves.of(pointer.read()));
    }

    @Override
    public Scene scene(MatchOptions game) {
        return new Screen(pointer);
    }

    @Override
    public String describe(WorldState state) {
        return "scene=" + state.constant(Testbed.Choice.class).scene() + " bodies="
                + (state.query(Filter.of(Body2.class)).count()
                        + state.query(Filter.of(Body3.class)).count());
    }

    @Override
    public void report(WorldState state, PrintWriter out) {
        out.println(Picture.census(state));
    }

    @Override
    public void chart(WorldState state, Path png) throws IOException {
        Layout shown = state.constant(Testbed.Choice.class).scene();
        float scale = 720f / shown.height();
        Paper.write(png, 1280, 720, paper -> {
            Pen pen = paper.through(640, 360 - scale * shown.middleY(), scale);
            Picture.draw(pen, state, 1 / scale);
            new SolidPicture().draw(new Sketch(pen, 1 / scale), state);
        });
    }
}
