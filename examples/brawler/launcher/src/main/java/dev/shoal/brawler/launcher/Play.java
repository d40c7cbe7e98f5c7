package dev.shoal.brawler.launcher;

import static java.util.Objects.requireNonNull;

import dev.shoal.brawler.schema.BoutView;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.brawler.simulation.Brain;
import dev.shoal.brawler.simulation.Brawler;
import dev.shoal.brawler.simulation.BrawlerWorld;
import dev.shoal.brawler.view.Hands;
import dev.shoal.brawler.view.Picture;
import dev.shoal.brawler.view.Ring;
import dev.shoal.inspector.ReloadOptions;
import dev.shoal.link.Prediction;
import dev.shoal.match.MatchOptions;
import dev.shoal.stage.launch.Launcher;
import dev.shoal.stage.launch.Moves;
import dev.shoal.stage.launch.Title;
import dev.shoal.stage.window.Paper;
import dev.shoal.stage.window.Scene;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The brawler, for the launcher. */
@Command(
        name = "examples/play brawler",
        description =
                "Four heroes fight in an arena. W, A, S and D move, the mouse aims and fires, P pauses. With --headless, bots play, and the last line is the same on every machine.",
        sortOptions = false)
public final class Play implements Title {
    private static final int CHART_SCALE = 24;

    @Option(names = "--teams", description = "Two against two, in place of each for themselves.")
    boolean teams;

    private final Hands hands = new Hands();

    Play() {}

    public static void main(String[] args) {
        Launcher.main(new Play(), args);
    }

    @Override
    public MatchOptions game() {
        Prediction.Owner owner = (state, entity) -> state.has(entity, Fighters.Fighter.class)
                ? FighterView.of(state, entity).seat()
                : Prediction.NOBODY;
        return MatchOptions.of(BrawlerWorld.GAME)
                .withVersion("1")
                .withPrediction(Prediction.of(owner, Brawler.PREDICTED.toArray(Class<?>[]::new))
                        .withRevealed(Fighters.Fighter.class));
    }

    @Override
    public ReloadOptions files(Path folder) {
        return ReloadOptions.of(folder.resolve("simulation/src/main/java"), folder.resolve("launcher/src/main/java"))
                .withSheets("brawler-data", folder.resolve("simulation/src/main/sheets"));
    }

    @Override
    public int maxPlayers() {
        return Fighters.HEROES;
    }

    @Override
    public int defaultPlayers() {
        return 2;
    }

    @Override
    public WorldOptions options(int players) {
        return Brawler.options(players, teams);
    }

    @Override
    public WorldOptions data() {
        return Brawler.data();
    }

    @Override
    public World create(long seed, WorldOptions options) {
        return BrawlerWorld.create(seed, options);
    }

    @Override
    public World load(Path save, WorldOptions options) throws IOException {
        return BrawlerWorld.load(save, options);
    }

    @Override
    public Moves play(WorldState state, int seat) {
        return Moves.of(Brain.play(state, seat));
    }

    @Override
    public Moves contradict(Moves moves) {
        Fighters.Pad pad = (Fighters.Pad) requireNonNull(moves.input());
        return Moves.of(new Fighters.Pad(pad.move().negate(), pad.aim().negate(), !pad.fire()));
    }

    @Override
    public Optional<Moves> human() {
        return hands.read().map(Moves::of);
    }

    @Override
    public Scene scene(MatchOptions game) {
        return new Ring(hands, game);
    }

    @Override
    public String describe(WorldState state) {
        return "teams=" + (state.constant(Tuning.Mode.class).teams() ? "on" : "off");
    }

    @Override
    public void report(WorldState state, PrintWriter out) {
        SortedMap<Integer, Integer> knockOuts = new TreeMap<>();
        for (Entity hero : state.query(Filter.of(Fighters.Champion.class))) {
            knockOuts.put(
                    FighterView.of(state, hero).seat(),
                    FighterView.of(state, hero).knockOuts());
        }
        knockOuts.forEach((seat, count) -> out.println("hero " + seat + " knocked out " + count));
        if (BoutView.of(state).over()) {
            out.println("team " + BoutView.of(state).winningTeam() + " won");
        }
    }

    @Override
    public void chart(WorldState state, Path png) throws IOException {
        int width = (int) (Picture.WIDTH * CHART_SCALE);
        int height = (int) (Picture.HEIGHT * CHART_SCALE);
        Paper.write(png, width, height, pen -> Picture.draw(pen.through(width / 2f, height / 2f, CHART_SCALE), state));
    }
}
