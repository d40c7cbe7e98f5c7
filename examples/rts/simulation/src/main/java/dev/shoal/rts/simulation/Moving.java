package dev.shoal.rts.simulation;

import dev.shoal.collision.Space;
import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.navigation.Terrain;
import dev.shoal.rts.schema.BodyMut;
import dev.shoal.rts.schema.DriveView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.SoldierView;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.Job;
import dev.shoal.world.Entity;
import dev.shoal.world.Tick;

/** Moves each unit towards its point and away from its neighbours, as far as the ground lets it. */
final class Moving {
    private static final Fix MOST_PUSH = Fix.parse("0.3");

    /** One who is pushed back by this much stands, so that a crowd does not press itself into a heap. */
    private static final Fix CRUSH = Fix.parse("0.12");

    @Job
    static void move(
            Entity unit,
            BodyMut body,
            DriveView drive,
            SoldierView soldier,
            Rows<Types.Troop> troops,
            Space<Vec2> space,
            Terrain terrain,
            Tick tick) {
        Types.Troop troop = troops.get(soldier.troop());
        Vec2 at = body.at();
        Vec2 step = space.separation(unit, body.shape(), at, Forces.ALL).clampLength(MOST_PUSH);
        if (drive.moving()) {
            int cost = Math.max(Muster.GRASS, terrain.cost(at.floor()));
            Vec2 wish = drive.towards()
                    .minus(at)
                    .clampLength(troop.speed().times(Muster.GRASS).dividedBy((long) cost * tick.perSecond()));
            step = step.plus(wish.times(
                    Fix.ONE.plus(step.dot(wish.normalise()).dividedBy(CRUSH)).clamp(Fix.ZERO, Fix.ONE)));
        }
        // One on whom something was built may go anywhere, until it is out.
        boolean trapped = !fits(terrain, at, troop);
        Vec2 sideways = at.plus(step.withY(Fix.ZERO));
        at = trapped || fits(terrain, sideways, troop) ? sideways : at;
        Vec2 onwards = at.plus(step.withX(Fix.ZERO));
        at = trapped || fits(terrain, onwards, troop) ? onwards : at;
        body.at(at.clamp(Vec2.ZERO, Vec2.of(terrain.width(), terrain.height())));
    }

    private static boolean fits(Terrain terrain, Vec2 at, Types.Troop troop) {
        return terrain.fits(Muster.cellOf(at, troop.cells()), troop.cells());
    }
}
