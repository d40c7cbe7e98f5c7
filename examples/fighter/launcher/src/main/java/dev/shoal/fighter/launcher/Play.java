package dev.shoal.fighter.launcher;

import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.simulation.Smash;
import dev.shoal.fighter.simulation.SmashWorld;
import dev.shoal.fighter.view.Keyboard;
import dev.shoal.fighter.view.Picture;
import dev.shoal.fighter.view.Screen;
import dev.shoal.inspector.ReloadOptions;
import dev.shoal.match.MatchOptions;
import dev.shoal.stage.launch.Flags;
import dev.shoal.stage.launch.Launcher;
import dev.shoal.stage.launch.Moves;
import dev.shoal.stage.launch.Title;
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
import picocli.CommandLine.Command;

/** The fighter, for the launcher. */
@Command(
        name = "examples/play fighter",
        description =
                "Two to four fighters knock each other off a stage. A and D run, W and S aim, Space jumps, J attacks, K picks up and throws, P pauses. With --headless, bots play, and the last line is the same on every machine.",
        sortOptions = false)
public final class Play implements Title {
    private static final int CHART_SCALE = 24;

    private final Keyboard keyboard = new Keyboard();

    Play() {}

    public static void main(String[] args) {
        Launcher.main(new Play(), args);
    }

    @Override
    public MatchOptions game() {
        return MatchOptions.of(SmashWorld.GAME).withVersion("1");
    }

    @Override
    public ReloadOptions files(Path folder) {
        return ReloadOptions.of(folder.resolve("simulation/src/main/java"), folder.resolve("launcher/src/main/java"))
                .withSheets("fighter-data", folder.resolve("simulation/src/main/sheets"));
    }

    @Override
    public int maxPlayers() {
        return Fighters.MOST;
    }

    @Override
    public int defaultPlayers() {
        return 2;
    }

    @Override
    public WorldOptions options(int players) {
        Flags.requireRange("--players", players, 2, Fighters.MOST);
        return data().withSeats(players);
    }

    @Override
    public WorldOptions data() {
        return Smash.data();
    }

    @Override
    public World create(long seed, WorldOptions options) {
        return SmashWorld.create(seed, options);
    }

    @Override
    public World load(Path save, WorldOptions options) throws IOException {
        return SmashWorld.load(save, options);
    }

    /** The game's own bots play a seat until its pad is touched. */
    @Override
    public Moves play(WorldState state, int seat) {
        return Moves.of(Fighters.Pad.STILL);
    }

    @Override
    public Moves contradict(Moves moves) {
        return Moves.of(new Fighters.Pad(1, 1, true, true, true));
    }

    @Override
    public Optional<Moves> human() {
        return Optional.of(Moves.of(keyboard.read()));
    }

    @Override
    public Scene scene(MatchOptions game) {
        return new Screen();
    }

    @Override
    public String describe(WorldState state) {
        return "fighters=" + state.seats();
    }

    @Override
    public void report(WorldState state, PrintWriter out) {
        state.query(Filter.of(Fighters.Fighter.class)).stream()
                .map(entity -> FighterView.of(state, entity).get())
                .sorted(Comparator.comparingInt(Fighters.Fighter::seat))
                .forEach(fighter -> out.println("fighter " + fighter.seat() + " has " + fighter.lives() + " lives and "
                        + fighter.damage() + " damage"));
        state.result(Stage.Victory.class)
                .ifPresent(victory ->
                        out.println(victory.seat() < 0 ? "nobody won" : "fighter " + victory.seat() + " won"));
    }

    @Override
    public void chart(WorldState state, Path png) throws IOException {
        int width = (int) (Picture.WIDTH * CHART_SCALE);
        int height = (int) (Picture.HEIGHT * CHART_SCALE);
        Paper.write(
                png,
                width,
                height,
                pen -> Picture.draw(pen.through(width / 2f, height / 2f, CHART_SCALE), state, Map.of()));
    }
}
