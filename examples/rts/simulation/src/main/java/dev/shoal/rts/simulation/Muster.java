package dev.shoal.rts.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.data.Ref;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Terrain;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.schema.Types;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.TickTimer;
import java.util.List;

/** Makes units and buildings. */
final class Muster {
    /** The cost of plain ground. A unit's speed is for this. */
    static final int GRASS = 2;

    private Muster() {}

    static void unit(Types.Troop troop, int seat, Vec2 at, Changes changes) {
        changes.spawnFor(
                seat,
                new Forces.Unit(
                        new Forces.Body(at, Shape2.circle(troop.radius()), Collider.on(Forces.layerOf(seat))),
                        new Forces.Owner(seat, troop.sight()),
                        new Forces.Health(troop.health(), troop.health()),
                        new Forces.Soldier(Ref.of(troop.name())),
                        new Forces.Duty(Orders.Task.HOLD, false),
                        new Forces.Drive(at, false),
                        new Forces.Arms(Entity.NONE, at, false, TickTimer.NONE)));
    }

    /** It blocks its cells until it falls. */
    static void building(Types.Building building, int seat, Vec2i corner, Navigation navigation, Changes changes) {
        Vec2 half = Vec2.of(building.cells(), building.cells()).dividedBy(2);
        navigation.fill(corner, Vec2i.of(building.cells(), building.cells()), Terrain.BLOCKED);
        changes.spawnFor(
                seat,
                new Forces.Structure(
                        new Forces.Body(
                                corner.toVec2().plus(half), Shape2.box(half), Collider.on(Forces.layerOf(seat))),
                        new Forces.Owner(seat, building.sight()),
                        new Forces.Health(building.health(), building.health()),
                        new Forces.Site(Ref.of(building.name()), corner),
                        new Forces.Barracks(List.of(), TickTimer.NONE)));
    }

    /** The cell by which the terrain knows a unit of a size that stands around a point. */
    static Vec2i cellOf(Vec2 at, int cells) {
        return at.minus(Vec2.of(cells - 1L, cells - 1L).dividedBy(2)).floor();
    }

    static Vec2 centreOf(Vec2i cell, int cells) {
        return cell.toVec2().plus(Vec2.of(cells, cells).dividedBy(2));
    }
}
