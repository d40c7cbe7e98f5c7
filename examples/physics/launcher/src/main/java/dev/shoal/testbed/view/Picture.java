package dev.shoal.testbed.view;

import dev.shoal.math.Vec2;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.Joint2View;
import dev.shoal.physics2d.Part2;
import dev.shoal.physics2d.Part2View;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.physics2d.StaticBody2View;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Joint3;
import dev.shoal.stage.window.Figures;
import dev.shoal.stage.window.Pen;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Query;
import dev.shoal.world.WorldState;

/** Draws the bodies and joints of a state, in its own units. */
public final class Picture {
    private static final int SKY = 0x141B2EFF;
    private static final int STATIC = 0x5FD38DFF;
    private static final int KINEMATIC = 0x5AB0FFFF;
    private static final int AWAKE = 0xFFD166FF;
    private static final int ASLEEP = 0x8891A0FF;
    private static final int JOINT = 0xF2F4F8FF;

    private Picture() {}

    public static String census(WorldState state) {
        Query<Entity> flat = state.query(Filter.of(Body2.class));
        Query<Entity> solid = state.query(Filter.of(Body3.class));
        long asleep =
                flat.stream().filter(body -> Body2View.of(state, body).asleep()).count()
                        + solid.stream()
                                .filter(body -> Body3View.of(state, body).asleep())
                                .count();
        return (flat.count() + solid.count()) + " bodies, " + asleep + " asleep, "
                + (state.query(Filter.of(Joint2.class)).count()
                        + state.query(Filter.of(Joint3.class)).count()) + " joints";
    }

    /** {@code pixel} is the size of one. */
    public static void draw(Pen pen, WorldState state, float pixel) {
        pen.box(-1000, -1000, 2000, 2000, SKY);
        for (Entity entity : state.query(Filter.of(StaticBody2.class))) {
            StaticBody2View body = StaticBody2View.of(state, entity);
            Figures.shape(pen, body.shape(), body.at(), body.turn(), pixel, STATIC);
        }
        for (Entity entity : state.query(Filter.of(Body2.class))) {
            Body2View body = Body2View.of(state, entity);
            Figures.shape(pen, body.shape(), body.at(), body.turn(), pixel, colourOf(state, entity));
        }
        for (Entity entity : state.query(Filter.of(Part2.class))) {
            Part2View part = Part2View.of(state, entity);
            Figures.shape(pen, part.shape(), part.at(), part.turn(), pixel, colourOf(state, part.body()));
        }
        for (Entity entity : state.query(Filter.of(Joint2.class))) {
            Joint2View joint = Joint2View.of(state, entity);
            Vec2 from = anchor(state, joint.a(), joint.anchorA());
            Vec2 to = anchor(state, joint.b(), joint.anchorB());
            pen.line(
                    from.x().toFloat(),
                    from.y().toFloat(),
                    to.x().toFloat(),
                    to.y().toFloat(),
                    pixel,
                    JOINT);
            pen.dot(from.x().toFloat(), from.y().toFloat(), Math.min(0.1f, 3 * pixel), JOINT);
        }
    }

    private static int colourOf(WorldState state, Entity body) {
        return state.has(body, Kinematic.class)
                ? KINEMATIC
                : Body2View.of(state, body).asleep() ? ASLEEP : AWAKE;
    }

    private static Vec2 anchor(WorldState state, Entity body, Vec2 local) {
        if (state.has(body, Body2.class)) {
            return Body2View.of(state, body)
                    .at()
                    .plus(local.rotate(Body2View.of(state, body).turn()));
        }
        return body.isNone()
                ? local
                : StaticBody2View.of(state, body)
                        .at()
                        .plus(local.rotate(StaticBody2View.of(state, body).turn()));
    }
}
