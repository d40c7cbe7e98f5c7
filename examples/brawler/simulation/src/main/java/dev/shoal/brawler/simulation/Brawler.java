package dev.shoal.brawler.simulation;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.data.DataSource;
import dev.shoal.schema.Game;
import dev.shoal.world.WorldOptions;
import java.util.List;

/** Four heroes in an arena. Those without a player, or whose player idles, are played by a bot. */
@Game(
        ticksPerSecond = 60,
        schema = {Tuning.class, Fighters.class, Arena.class},
        systems = {
            Opening.class,
            Heroes.Decide.class,
            Heroes.Move.class,
            Shooting.HeroesFire.class,
            Shooting.TurretsFire.class,
            Shooting.Fly.class,
            Pickups.Collect.class,
            Pickups.Return.class,
            Pickups.WearOff.class,
            Fate.Hurt.class,
            Fate.Respawn.class
        })
@SuppressWarnings("exports") // Only the processor reads the list, so the systems need not be public.
public final class Brawler {
    /** The systems with which a thin client moves and aims its own hero. Shots are left to the server, since they draw random numbers. */
    public static final List<Class<?>> PREDICTED =
            List.of(Heroes.Decide.class, Heroes.Move.class, Pickups.WearOff.class);

    private Brawler() {}

    /** With the sheets that the build baked. */
    public static WorldOptions data() {
        return WorldOptions.DEFAULT.with(
                BrawlerWorld.GAME.readData(DataSource.classPath(Brawler.class, "brawler-data")));
    }

    public static WorldOptions options(int players, boolean teams) {
        return data().withSeats(players).with(new Tuning.Mode(teams));
    }
}
