package dev.shoal.fighter.schema;

import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.hierarchy.Offset2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Config;
import dev.shoal.schema.Parent;
import dev.shoal.schema.Range;
import dev.shoal.schema.Relation;
import dev.shoal.schema.Result;
import dev.shoal.world.Entity;
import java.util.List;

/** The level, and what lies and flies in it. */
public final class Stage {
    /** The layers. A ledge holds only those who come from above. */
    public static final int GROUND = 1;

    public static final int LEDGES = 2;
    public static final int FIGHTERS = 4;
    public static final int ITEMS = 8;
    public static final int PROPS = 16;

    /** The layers that block fighters and items. */
    public static final int SOLIDS = GROUND | LEDGES | PROPS;

    private Stage() {}

    @Config
    public record Rules(
            @Range(min = 1, max = 99) int lives,
            Fix gravity,
            Fix fastestFall,
            Vec2 bounds,
            List<Vec2> spawns,
            List<Ref<Prefab>> level,
            Ref<Prefab> plank,
            @Range(min = 2, max = 40) int planks,
            Ref<Prefab> seesaw,
            Ref<Prefab> item,
            @Range(min = 0, max = 10) int mostItems) {
        public Rules {
            if (spawns.size() != Fighters.MOST) {
                throw new IllegalArgumentException("spawns needs a point for each of " + Fighters.MOST + " fighters");
            }
        }
    }

    /** A body that comes back to its home when it has fallen off the stage. */
    @Component
    public record Crate(Vec2 home) {}

    /** What it does to a fighter whom it is thrown at. */
    @Component
    public record Item(Fighters.Blow blow) {}

    /** An item in a fighter's hand, which it follows. */
    @Component
    public record Held(@Parent Entity by, Offset2 grip) {}

    @Component
    public record Thrown(@Relation Entity by) {}

    /** The last seat with a life left, or -1 if the last ones fell together. */
    @Result
    public record Victory(int seat) {}
}
