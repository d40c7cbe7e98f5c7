package dev.shoal.bench.physics;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** dyn4j, with its own default settings. */
final class Dyn4jSandbox implements Sandbox {
    private final World<Body> world = new World<>();
    private final List<Body> bodies = new ArrayList<>();

    Dyn4jSandbox(Blueprint blueprint) {
        world.setGravity(0, -10);
        Body ground = new Body();
        world.addBody(ground);
        blueprint.bodies().forEach(this::add);
        for (Blueprint.Hinge hinge : blueprint.hinges()) {
            Body second = bodies.get(hinge.b());
            RevoluteJoint<Body> joint = new RevoluteJoint<>(
                    hinge.a() == Blueprint.GROUND ? ground : bodies.get(hinge.a()),
                    second,
                    second.getWorldPoint(vector(hinge.joint().anchorB())));
            if (hinge.joint().motor().strength().signum() > 0) {
                joint.setMotorEnabled(true);
                joint.setMotorSpeed(hinge.joint().motor().speed().toDouble());
                joint.setMaximumMotorTorque(hinge.joint().motor().strength().toDouble());
            }
            world.addJoint(joint);
        }
    }

    @Override
    public void step() {
        world.step(1);
    }

    @Override
    public Pose pose(int index) {
        Body body = bodies.get(index);
        return new Pose(
                body.getTransform().getTranslationX(),
                body.getTransform().getTranslationY(),
                body.getTransform().getRotationAngle());
    }

    private void add(Blueprint.Piece piece) {
        Body body = new Body();
        for (Shape2 shape : piece.shapes()) {
            BodyFixture fixture = body.addFixture(
                    shape.count() == 0
                            ? new Circle(shape.radius().toDouble())
                            : new Polygon(shape.corners().stream()
                                    .map(Dyn4jSandbox::vector)
                                    .toArray(Vector2[]::new)),
                    piece.material().density().toDouble(),
                    piece.material().friction().toDouble(),
                    piece.material().restitution().toDouble());
            if (!piece.collides()) {
                fixture.setFilter(new CategoryFilter(1, 0));
            }
        }
        body.setMass(piece.isStatic() ? MassType.INFINITE : MassType.NORMAL);
        body.rotate(piece.body().turn().toDouble());
        body.translate(vector(piece.body().at()));
        body.setLinearVelocity(vector(piece.body().velocity()));
        body.setAngularDamping(0);
        body.setAtRestDetectionEnabled(piece.sleeps());
        world.addBody(body);
        bodies.add(body);
    }

    private static Vector2 vector(Vec2 vector) {
        return new Vector2(vector.x().toDouble(), vector.y().toDouble());
    }
}
