package dev.shoal.fighter.simulation;

import dev.shoal.data.DataSource;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.physics2d.Physics2;
import dev.shoal.schema.Game;
import dev.shoal.schema.SystemGroup;
import dev.shoal.world.WorldOptions;

/** A platform fighter: blows throw a fighter further the more damage it has, and one that leaves the screen loses a life. */
@Game(
        ticksPerSecond = 60,
        schema = {Stage.class, Fighters.class},
        extensions = Physics2.class,
        systems = {
            Scenery.class,
            Bout.Open.class,
            Smash.Decide.class,
            MovesMachine.class,
            Falling.Limit.class,
            Physics2.Step.class,
            Falling.Return.class,
            Smash.Combat.class,
            Items.Supply.class,
            Bout.Judge.class
        })
@SuppressWarnings("exports") // Only the processor reads the list, so the systems need not be public.
public final class Smash {
    private Smash() {}

    /** With the sheets that the build baked. */
    public static WorldOptions data() {
        return WorldOptions.DEFAULT.with(SmashWorld.GAME.readData(DataSource.classPath(Smash.class, "fighter-data")));
    }

    @SystemGroup({Controls.class, BotsMachine.class})
    static final class Decide {}

    @SystemGroup({Blows.Strike.class, Items.Fly.class, Items.Land.class, Blows.Suffer.class})
    static final class Combat {}
}
