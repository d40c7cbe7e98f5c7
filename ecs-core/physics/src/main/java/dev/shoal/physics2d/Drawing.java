package dev.shoal.physics2d;

import dev.shoal.extension.StateView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics2d.collide.ContactMaker;
import dev.shoal.physics2d.geometry.Hull;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.model.FlatBody;
import dev.shoal.physics2d.model.FlatContact;
import dev.shoal.physics2d.model.FlatFixture;
import dev.shoal.physics2d.model.FlatJoint;
import dev.shoal.schema.Unguarded;
import dev.shoal.world.Draw;
import java.util.stream.IntStream;

/** The inspector's layers. Each reads a state into a scene of its own. */
@Unguarded("It changes no state")
final class Drawing {
    private static final Fix DOT = Fix.ratio(1, 25);
    private static final double NORMAL_LENGTH = 0.2;

    private Drawing() {}

    static void drawBodies(StateView state, Draw draw) {
        Scene scene = read(state);
        scene.bodies().forEach(each -> {
            FlatBody body = (FlatBody) each;

            for (Fixture fixture : body.fixtures) {
                Hull hull = ((FlatFixture) fixture).hull;
                draw.polygon(
                        IntStream.range(0, hull.count)
                                .mapToObj(corner -> Simulation.vector(body.x + hull.x(corner), body.y + hull.y(corner)))
                                .toList(),
                        new Fix(Words.raw(hull.radius)),
                        scene.colourOf(body));
            }
        });
    }

    /** Each point with its normal. Those inside a one-way platform are drawn too. */
    static void drawContacts(StateView state, Draw draw) {
        Scene scene = read(state);
        ContactMaker maker = new ContactMaker(scene, new Settings());
        scene.forEachPair((a, b) -> {
            FlatContact contact = new FlatContact(a, b);
            maker.collide(contact, true);
            drawPoints(contact, draw);
        });
    }

    /** A line from each centre to its anchor, and one between the anchors. */
    static void drawJoints(StateView state, Draw draw) {
        read(state).joints().forEach(each -> {
            FlatJoint joint = (FlatJoint) each;
            joint.place();
            draw.line(
                    drawEnd((FlatBody) joint.a, joint.armAx, joint.armAy, draw),
                    drawEnd((FlatBody) joint.b, joint.armBx, joint.armBy, draw),
                    Draw.WHITE);
        });
    }

    private static Vec2 drawEnd(FlatBody body, double armX, double armY, Draw draw) {
        Vec2 centre = Simulation.vector(body.x + body.centreX, body.y + body.centreY);
        Vec2 anchor = centre.plus(Simulation.vector(armX, armY));
        if (body.entity != 0) {
            draw.line(centre, anchor, Draw.BLUE);
        }
        draw.circle(anchor, DOT, Draw.WHITE);
        return anchor;
    }

    private static void drawPoints(FlatContact contact, Draw draw) {
        FlatBody a = (FlatBody) contact.bodyA();
        Manifold manifold = contact.manifold;
        for (int point = 0; point < contact.points; point++) {
            if ((point == 0 ? manifold.separation1 : manifold.separation2) <= Tolerances.SPECULATIVE) {
                Vec2 at = Simulation.vector(
                        a.x + (point == 0 ? manifold.x1 : manifold.x2), a.y + (point == 0 ? manifold.y1 : manifold.y2));
                draw.arrow(
                        at,
                        at.plus(Simulation.vector(NORMAL_LENGTH * manifold.normalX, NORMAL_LENGTH * manifold.normalY)),
                        Draw.RED);
            }
        }
    }

    private static Scene read(StateView state) {
        Scene scene = Simulation.newScene(state, _ -> {});
        scene.refresh();
        return scene;
    }
}
