package dev.shoal.bench.physics;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.box2d.joints.RevoluteJointDef;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** libGDX's binding of Box2D 2, which runs in native code. */
final class GdxSandbox implements Sandbox {
    private final World world;
    private final List<Body> bodies = new ArrayList<>();

    GdxSandbox(Blueprint blueprint) {
        GdxNativesLoader.load();
        Box2D.init();
        world = new World(new Vector2(0, -10), true);
        Body ground = world.createBody(new BodyDef());
        blueprint.bodies().forEach(this::add);
        for (Blueprint.Hinge hinge : blueprint.hinges()) {
            RevoluteJointDef joint = new RevoluteJointDef();
            joint.bodyA = hinge.a() == Blueprint.GROUND ? ground : bodies.get(hinge.a());
            joint.bodyB = bodies.get(hinge.b());
            joint.localAnchorA.set(vector(hinge.joint().anchorA()));
            joint.localAnchorB.set(vector(hinge.joint().anchorB()));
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

    @Override
    public void close() {
        world.dispose();
    }

    private void add(Blueprint.Piece piece) {
        BodyDef definition = new BodyDef();
        definition.type = piece.isStatic() ? BodyDef.BodyType.StaticBody : BodyDef.BodyType.DynamicBody;
        definition.position.set(vector(piece.body().at()));
        definition.angle = piece.body().turn().toFloat();
        definition.linearVelocity.set(vector(piece.body().velocity()));
        definition.allowSleep = piece.sleeps();
        bodies.add(world.createBody(definition));
        for (Shape2 shape : piece.shapes()) {
            FixtureDef fixture = new FixtureDef();
            if (shape.count() == 0) {
                fixture.shape = new CircleShape();
                fixture.shape.setRadius(shape.radius().toFloat());
            } else {
                PolygonShape polygon = new PolygonShape();
                polygon.set(shape.corners().stream().map(GdxSandbox::vector).toArray(Vector2[]::new));
                fixture.shape = polygon;
            }
            fixture.density = piece.material().density().toFloat();
            fixture.friction = piece.material().friction().toFloat();
            fixture.restitution = piece.material().restitution().toFloat();
            fixture.filter.maskBits = (short) (piece.collides() ? -1 : 0);
            bodies.getLast().createFixture(fixture);
            fixture.shape.dispose();
        }
    }

    private static Vector2 vector(Vec2 vector) {
        return new Vector2(vector.x().toFloat(), vector.y().toFloat());
    }
}
