package dev.shoal.manual.convoy;

import dev.shoal.hierarchy.Offset2;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Disabling;
import dev.shoal.schema.Each;
import dev.shoal.schema.Game;
import dev.shoal.schema.Parent;
import dev.shoal.schema.Relation;
import dev.shoal.schema.SortedBy;
import dev.shoal.schema.Transform;
import dev.shoal.world.Entity;

/** Ships with turrets that aim at other ships. */
@Game(
        ticksPerSecond = 30,
        systems = {Convoy.Sail.class, Convoy.CountThreats.class})
final class Convoy {
    @Component
    @Transform
    record Place(Vec2 at, Fix turn) {}

    @Component
    record Mount(@Parent Entity on, Offset2 offset) {}

    @Component
    record Aim(@Relation Entity target) {}

    @Component
    record Hull(int speed, int threats) {}

    @Component
    @Disabling
    record Docked() {}

    private Convoy() {}

    static final class Sail {
        @Each
        @SortedBy(component = Hull.class, field = "speed", descending = true)
        static void sail(PlaceMut place, HullView hull) {
            place.at(place.at().plus(Vec2.of(hull.speed(), 0)));
        }
    }

    static final class CountThreats {
        @Each
        static void count(Entity ship, HullMut hull, Relations relations) {
            hull.threats(relations.sources(AimView.TARGET, ship).size());
        }
    }
}
