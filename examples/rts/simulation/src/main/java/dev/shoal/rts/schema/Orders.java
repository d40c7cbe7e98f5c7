package dev.shoal.rts.schema;

import dev.shoal.data.Ref;
import dev.shoal.math.Vec2i;
import dev.shoal.schema.Command;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;
import java.util.List;
import java.util.stream.Gatherers;

/** What players ask for. */
public final class Orders {
    /** So many handles always fit in one command. */
    public static final int UNITS_PER_ORDER = 1500;

    private Orders() {}

    /** What a unit is about. */
    public enum Aim {
        /** It stands, and fights whoever comes near. */
        HOLD,
        /** It goes, and fights nobody. */
        MOVE,
        /** It goes, and fights whoever is in its way. */
        ASSAULT,
        /** It follows one foe. */
        ATTACK
    }

    /** {@code crowd} is the number of units that were given it together. */
    @Struct
    public record Task(Aim aim, Vec2i goal, Entity target, int crowd) {
        public static final Task HOLD = new Task(Aim.HOLD, Vec2i.ZERO, Entity.NONE, 0);
    }

    /** If it is {@code queued}, the units first finish what they have. */
    @Command
    public record Order(List<Entity> units, Aim aim, Vec2i goal, Entity target, boolean queued) {
        /** As many as so many units need. */
        public static List<Order> forAll(List<Entity> units, Aim aim, Vec2i goal, Entity target, boolean queued) {
            return units.stream()
                    .gather(Gatherers.windowFixed(UNITS_PER_ORDER))
                    .map(some -> new Order(some, aim, goal, target, queued))
                    .toList();
        }
    }

    @Command
    public record Train(Entity building, Ref<Types.Troop> troop) {}

    /** {@code corner} is its cell with the lowest x and y. */
    @Command
    public record Build(Ref<Types.Building> building, Vec2i corner) {}
}
