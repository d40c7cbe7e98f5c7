package dev.shoal.rts.schema;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.schema.Component;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.Length;
import dev.shoal.schema.Singleton;
import dev.shoal.world.Entity;
import dev.shoal.world.Grid;
import dev.shoal.world.TickTimer;
import java.util.List;

/** The units, the buildings and the players' standing. */
public final class Forces {
    public static final int MAX_PLAYERS = 8;

    /** The mask of every player's layer. */
    public static final int ALL = (1 << MAX_PLAYERS) - 1;

    private Forces() {}

    public static int layerOf(int seat) {
        return 1 << seat;
    }

    @EntityType(capacity = Types.Field.MAX_UNITS)
    public record Unit(Body body, Owner owner, Health health, Soldier soldier, Duty duty, Drive drive, Arms arms) {}

    @EntityType
    public record Structure(Body body, Owner owner, Health health, Site site, Barracks barracks) {}

    @Component
    public record Body(Vec2 at, Shape2 shape, Collider collider) {}

    @Component
    public record Owner(int seat, int sight) {}

    @Component
    public record Health(int points, int full) {}

    @Component
    public record Soldier(Ref<Types.Troop> troop) {}

    /** {@code asked} tells whether it has asked for a route. */
    @Component
    public record Duty(Orders.Task task, boolean asked) {}

    /** The tasks that wait behind the duty. Most units have none, and so lack this. */
    @Component
    public record Backlog(List<Orders.Task> tasks) {}

    /** The turns of a route that are still ahead. */
    @Component
    public record Trail(List<Vec2i> turns) {}

    @Component
    public record Drive(Vec2 towards, boolean moving) {}

    @Component
    public record Arms(Entity foe, Vec2 foeAt, boolean inRange, TickTimer loaded) {}

    @Component
    public record Site(Ref<Types.Building> building, Vec2i corner) {}

    /** The troops that are paid for, and when the first is ready. */
    @Component
    public record Barracks(List<Ref<Types.Troop>> queue, TickTimer ready) {}

    @Singleton
    @SuppressWarnings("ArrayRecordComponent") // Views read it by element.
    public record Treasury(@Length(MAX_PLAYERS) int[] gold) {}

    /** A square's low byte has a bit for each seat that sees it, and its high byte one for each that ever has. */
    @Singleton
    public record Fog(@Length({Fog.SIDE, Fog.SIDE}) Grid<Short> squares) {
        public static final int CELLS_PER_SQUARE = 4;
        public static final int SIDE = Types.Field.MAX_SIDE / CELLS_PER_SQUARE;

        public static boolean sees(Grid<Short> squares, int seat, Vec2 at) {
            return (squares.get(square(at.x()), square(at.y())) & layerOf(seat)) != 0;
        }

        public static int square(Fix coordinate) {
            return Math.clamp(coordinate.floor() / CELLS_PER_SQUARE, 0, SIDE - 1);
        }
    }

    /** {@code winner} is -1 if nobody is left. */
    @Singleton
    public record War(boolean over, int winner) {}

    @Event
    public record Struck(Vec2 from, Vec2 to, int seat) {}
}
