package dev.shoal.boids.launcher;

import dev.shoal.boids.schema.HeadingView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.boids.schema.Sharks.Shark;
import dev.shoal.boids.schema.Shoals.Target;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.List;

/** Scripted players. They see the world as a view does, and act only through input. */
final class Bots {
    private static final Filter SHARKS = Filter.of(Shark.class);
    private static final Filter TARGETS = Filter.of(Target.class);
    /** The sine of the angle within which a shark counts as on course. */
    private static final Fix ON_COURSE = Fix.parse("0.05");

    private Bots() {}

    /** Each shark chases one of the targets, where the fish gather, and dashes when it is close. */
    static List<Controls> play(WorldState world) {
        Rules rules = world.constant(Rules.class);
        List<Vec3> targets = new ArrayList<>();
        world.query(TARGETS)
                .forEach(target -> targets.add(PositionView.of(world, target).at()));
        List<Controls> controls = new ArrayList<>();
        for (Entity shark : world.query(SHARKS)) {
            Vec3 toGoal = targets.get(controls.size() % targets.size())
                    .minus(PositionView.of(world, shark).at());
            Fix aside = HeadingView.of(world, shark)
                    .direction()
                    .cross(toGoal.normalise())
                    .y();
            boolean close =
                    toGoal.length().isLessThan(rules.flocking().fearRadius().times(2));
            controls.add(new Controls(aside.isLessThan(ON_COURSE.negate()), aside.isGreaterThan(ON_COURSE), close));
        }
        return controls;
    }

    /** The opposite in every control: the worst prediction. */
    static Controls contradict(Controls controls) {
        return new Controls(!controls.left(), !controls.right(), !controls.dash());
    }
}
