package dev.shoal.fighter.simulation;

import dev.shoal.data.Prefab;
import dev.shoal.data.Rows;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Environment2;
import dev.shoal.physics2d.Environment2Mut;
import dev.shoal.physics2d.Joint2;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;

/** Builds the level, with its rope bridge and its seesaw. */
final class Scenery {
    /** Each plank reaches this much further than its share of the gap, so that the bridge sags. */
    private static final Fix SLACK = Fix.parse("1.02");

    private static final Fix SEESAW_TILT = Fix.parse("0.25");

    @Start
    static void build(Environment2Mut environment, Rows<Prefab> prefabs, Stage.Rules rules, Changes changes) {
        environment.set(new Environment2(Vec2.of(Fix.ZERO, rules.gravity().negate()), Stage.LEDGES, 0, Fix.ZERO));
        rules.level().forEach(piece -> changes.spawn(prefabs.get(piece)));
        Prefab seesaw = prefabs.get(rules.seesaw());
        changes.spawn(Joint2.hinge(Entity.NONE, seesaw.get(Body2.class).at(), changes.spawn(seesaw), Vec2.ZERO)
                .withLimits(SEESAW_TILT.negate(), SEESAW_TILT));
        bridge(prefabs.get(rules.plank()), rules.planks(), changes);
    }

    /** The prefab's position is the bridge's left end, and its mirror image is the right one. */
    private static void bridge(Prefab plank, int planks, Changes changes) {
        Body2 model = plank.get(Body2.class);
        Vec2 half = Vec2.of(model.at().x().negate().dividedBy(planks), Fix.ZERO);
        Vec2 end = half.times(SLACK);
        Entity last = Entity.NONE;
        for (int i = 0; i < planks; i++) {
            Entity next = changes.spawn(plank.with(Body2.of(model.at().plus(half.times(2L * i + 1)), model.shape())
                    .withCollider(model.collider())));
            changes.spawn(Joint2.hinge(last, i == 0 ? model.at() : end, next, end.negate()));
            last = next;
        }
        changes.spawn(Joint2.hinge(
                last, end, Entity.NONE, model.at().withX(model.at().x().negate())));
    }
}
