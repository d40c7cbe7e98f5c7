package dev.shoal.bench.collision;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.narrowphase.NarrowphaseDetector;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.AbstractCollisionWorld;
import org.dyn4j.world.WorldCollisionData;

/** The same shapes in dyn4j's world for collision alone, which solves no physics. */
final class Dyn4jBumpers extends AbstractCollisionWorld<Body, BodyFixture, WorldCollisionData<Body>> {
    int contacts;
    double depth;

    private final double[] drifts;
    private long tick;

    Dyn4jBumpers(List<Bumpers.Bumper> bumpers, NarrowphaseDetector narrowphase) {
        super(bumpers.size());
        setNarrowphaseDetector(narrowphase);
        drifts = bumpers.stream()
                .flatMap(each -> Stream.of(
                        each.drift().perTick().x(),
                        each.drift().perTick().y(),
                        each.drift().spin()))
                .mapToDouble(Fix::toDouble)
                .toArray();
        for (Bumpers.Bumper bumper : bumpers) {
            Body body = new Body();
            body.addFixture(convex(bumper.hull().shape()));
            body.rotate(bumper.hull().turn().toDouble());
            body.translate(vector(bumper.hull().at()));
            addBody(body);
        }
    }

    void tick() {
        int sign = ++tick / Bumpers.SWING_TICKS % 2 == 0 ? 1 : -1;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            body.translate(sign * drifts[3 * i], sign * drifts[3 * i + 1]);
            body.rotate(
                    sign * drifts[3 * i + 2],
                    body.getTransform().getTranslationX(),
                    body.getTransform().getTranslationY());
        }
        detect();
    }

    @Override
    protected WorldCollisionData<Body> createCollisionData(CollisionPair<CollisionItem<Body, BodyFixture>> pair) {
        return new WorldCollisionData<>(pair);
    }

    @Override
    protected void processCollisions(Iterator<WorldCollisionData<Body>> pairs) {
        contacts = 0;
        depth = 0;
        while (pairs.hasNext()) {
            WorldCollisionData<Body> pair = pairs.next();
            if (pair.isNarrowphaseCollision()) {
                contacts++;
                depth += pair.getPenetration().getDepth();
            }
        }
    }

    private static Convex convex(Shape2 shape) {
        Vector2[] corners = shape.corners().stream().map(Dyn4jBumpers::vector).toArray(Vector2[]::new);
        double radius = shape.radius().toDouble();
        return switch (corners.length) {
            case 0 -> Geometry.createCircle(radius);
            case 2 -> Geometry.createCapsule(2 * (corners[1].x + radius), 2 * radius);
            case 4 -> Geometry.createRectangle(2 * corners[2].x, 2 * corners[2].y);
            default -> Geometry.createPolygon(corners);
        };
    }

    private static Vector2 vector(Vec2 vector) {
        return new Vector2(vector.x().toDouble(), vector.y().toDouble());
    }
}
