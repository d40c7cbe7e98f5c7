package dev.shoal.rts.simulation;

import dev.shoal.data.DataSource;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.Game;
import dev.shoal.world.WorldOptions;

/** Up to eight armies on one map. It has no input: players give commands. */
@Game(
        ticksPerSecond = 20,
        schema = {Types.class, Orders.class, Forces.class},
        systems = {
            Founding.class,
            Obeying.class,
            Economy.Spend.class,
            Economy.Produce.class,
            Combat.Watch.class,
            Marching.TakeRoutes.class,
            Marching.Steer.class,
            Moving.class,
            Combat.Strike.class,
            Combat.Fall.class,
            Scouting.class,
            Combat.Judge.class
        })
@SuppressWarnings("exports") // Only the processor reads the list, so the systems need not be public.
public final class Rts {
    private Rts() {}

    /** With the sheets that the build baked. */
    public static WorldOptions data() {
        return WorldOptions.DEFAULT.with(RtsWorld.GAME.readData(DataSource.classPath(Rts.class, "rts-data")));
    }

    public static WorldOptions options(int players, int side, int units) {
        return data().withSeats(players).with(new Types.Field(side, units));
    }
}
