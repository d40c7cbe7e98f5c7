package dev.shoal.fighter.simulation;

import dev.shoal.collision.Hit;
import dev.shoal.collision.Space;
import dev.shoal.fighter.schema.IntentMut;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Character2View;
import dev.shoal.schema.Action;
import dev.shoal.schema.Condition;
import dev.shoal.schema.StateMachine;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;

/** The words of bots.csv, which says what a fighter without a player wants. */
@StateMachine
public final class Bots {
    private static final Fix SIGHT = Fix.of(40);

    private Bots() {}

    @Condition
    static boolean foeWithin(Entity entity, Body2View body, Space<Vec2> space, Lookup<Body2View> bodies, Fix distance) {
        return wayToFoe(entity, body, space, bodies).length().isLessThan(distance);
    }

    @Condition
    static boolean itemWithin(Body2View body, Space<Vec2> space, Fix distance) {
        return !space.within(body.at(), distance, Stage.ITEMS).isEmpty();
    }

    @Condition
    static boolean holding(Entity entity, Relations relations) {
        return Moves.holding(entity, relations);
    }

    @Condition
    static boolean overAbyss(Body2View body, Space<Vec2> space) {
        return space.castRay(body.at(), Vec2.of(Fix.ZERO, SIGHT.negate()), Stage.GROUND | Stage.PROPS)
                .isEmpty();
    }

    @Condition
    static boolean chance(Rng random, Fix odds) {
        return random.chance(odds);
    }

    @Action
    static void chase(
            Entity entity,
            IntentMut intent,
            Character2View character,
            Body2View body,
            Space<Vec2> space,
            Lookup<Body2View> bodies,
            Rng random) {
        Vec2 way = wayToFoe(entity, body, space, bodies);
        intent.x(way.x().signum());
        intent.y(way.y().abs().isGreaterThan(Fix.ONE) ? way.y().signum() : 0);
        intent.jump((intent.y() > 0 || !character.touches().isEmpty()) && random.nextInt(20) == 0);
    }

    @Action
    static void headHome(IntentMut intent, Body2View body) {
        intent.x(-body.at().x().signum());
        intent.jump(body.velocity().y().signum() < 0 && body.at().y().isLessThan(Fix.ONE));
    }

    @Action
    static void attack(IntentMut intent) {
        intent.attack(true);
    }

    @Action
    static void grab(IntentMut intent) {
        intent.grab(true);
    }

    /** To the middle of the stage, if no other fighter is in sight. */
    private static Vec2 wayToFoe(Entity self, Body2View body, Space<Vec2> space, Lookup<Body2View> bodies) {
        for (Hit<Vec2> near : space.nearest(body.at(), SIGHT, Stage.FIGHTERS, 2)) {
            if (!near.entity().equals(self)) {
                return bodies.get(near.entity()).at().minus(body.at());
            }
        }
        return body.at().negate();
    }
}
