package dev.shoal.bench.physics;

import dev.shoal.collision.Shape2;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RevoluteJointDef;

/** JBox2D, a port of Box2D 2 to Java. */
final class JBox2dSandbox implements Sandbox {
    private final World world = new World(new Vec2(0, -10));
    private final List<Body> bodies = new ArrayList<>();

    JBox2dSandbox(Blueprint blueprint) {
        Body ground = world.createBody(new BodyDef());
        blueprint.bodies().forEach(this::add);
        for (Blueprint.Hinge hinge : blueprint.hinges()) {
            RevoluteJointDef joint = new RevoluteJointDef();
            joint.bodyA = hinge.a() == Blueprint.GROUND ? ground : bodies.get(hinge.a());
            joint.bodyB = bodies.get(hinge.b());
            joint.localAnchorA = vector(hinge.joint().anchorA());
            joint.localAnchorB = vector(hinge.joint().anchorB());
            joint.motorSpeed = hinge.joint().motor().speed().toFloat();
            joint.maxMotorTorque = hinge.joint().motor().strength().toFloat();
            joint.enableMotor = joint.maxMotorTorque > 0;
            world.createJoint(joint);
        }
    }

    @Override
    public void step() {
        world.step(STEP_SECONDS, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    @Override
    public Pose pose(int index) {
        Body body = bodies.get(index);
        return new Pose(body.getPosition().x, body.getPosition().y, body.getAngle());
    }

    private void add(Blueprint.Piece piece) {
        BodyDef definition = new BodyDef();
        definition.type = piece.isStatic() ? BodyType.STATIC : BodyType.DYNAMIC;
        definition.position = vector(piece.body().at());
        definition.angle = piece.body().turn().toFloat();
        definition.linearVelocity = vector(piece.body().velocity());
        definition.allowSleep = piece.sleeps();
        bodies.add(world.createBody(definition));
        for (Shape2 shape : piece.shapes()) {
            FixtureDef fixture = new FixtureDef();
            if (shape.count() == 0) {
                fixture.shape = new CircleShape();
                fixture.shape.setRadius(shape.radius().toFloat());
            } else {
                PolygonShape polygon = new PolygonShape();
                polygon.set(
                        shape.corners().stream().map(JBox2dSandbox::vector).toArray(Vec2[]::new), (int) shape.count());
                fixture.shape = polygon;
            }
            fixture.density = piece.material().density().toFloat();
            fixture.friction = piece.material().friction().toFloat();
            fixture.restitution = piece.material().restitution().toFloat();
            fixture.filter.maskBits = piece.collides() ? -1 : 0;
            bodies.getLast().createFixture(fixture);
        }
    }

    private static Vec2 vector(dev.shoal.math.Vec2 vector) {
        return new Vec2(vector.x().toFloat(), vector.y().toFloat());
    }
}
