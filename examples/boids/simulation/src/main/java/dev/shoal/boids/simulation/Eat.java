package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.DashView;
import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Shoals.Bitten;
import dev.shoal.boids.schema.Shoals.Fish;
import dev.shoal.boids.schema.Shoals.Sinking;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Before;
import dev.shoal.schema.Job;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A dashing shark bites the fish within its reach. Where two reach one fish, the nearer gets it. */
final class Eat {
    record Hunter(Entity entity, PositionView position, PlayerView player, DashView dash) {}

    record Jaw(Entity shark, Vec3 at, Fix reach) {}

    record Jaws(List<Jaw> open) {}

    @Before
    static Optional<Jaws> findDashes(Query<Hunter> sharks, Rules rules) {
        List<Jaw> open = new ArrayList<>();
        for (Hunter shark : sharks) {
            if (shark.dash().ticksLeft() > 0) {
                open.add(new Jaw(
                        shark.entity(),
                        shark.position().at(),
                        rules.hunting().biteRadius().times(shark.player().scale())));
            }
        }
        return open.isEmpty() ? Optional.empty() : Optional.of(new Jaws(open));
    }

    @Job
    @With(Fish.class)
    @Without(Sinking.class)
    static void bite(Entity fish, PositionView position, Jaws jaws, Changes changes) {
        Entity biter = Entity.NONE;
        Fix least = Fix.MAX_VALUE;
        for (Jaw jaw : jaws.open()) {
            Fix distance = position.at().distance(jaw.at());
            if (distance.isAtMost(jaw.reach()) && distance.isLessThan(least)) {
                biter = jaw.shark();
                least = distance;
            }
        }
        if (!biter.isNone()) {
            changes.add(fish, new Bitten(biter));
        }
    }
}
