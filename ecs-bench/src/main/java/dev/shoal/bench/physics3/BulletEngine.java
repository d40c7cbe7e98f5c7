package dev.shoal.bench.physics3;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** Bullet, through Libbulletjme. It multiplies two frictions, so each body gets the root of its own. */
final class BulletEngine implements Engine {
    static {
        Engine.load("/native/linux/x86_64/libbulletjme.so");
        PhysicsRigidBody.logger2.setLevel(java.util.logging.Level.WARNING);
    }

    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final List<PhysicsRigidBody> bodies;

    BulletEngine(List<Model> models) {
        space.setGravity(new Vector3f(0, -10, 0));
        bodies = models.stream().map(this::add).toList();
    }

    @Override
    public void step() {
        space.update(STEP_SECONDS, 0);
    }

    @Override
    public Vec3 position(int body) {
        Vector3f at = bodies.get(body).getPhysicsLocation(null);
        return Engine.point(at.x, at.y, at.z);
    }

    private PhysicsRigidBody add(Model model) {
        PhysicsRigidBody body = new PhysicsRigidBody(shapeOf(model), model.isStatic() ? 0 : model.mass());
        Quat turn = model.body().turn();
        body.setPhysicsLocation(vector(model.body().at()));
        body.setPhysicsRotation(new com.jme3.math.Quaternion(
                turn.x().toFloat(),
                turn.y().toFloat(),
                turn.z().toFloat(),
                turn.w().toFloat()));
        body.setFriction(model.material().friction().sqrt().toFloat());
        if (!model.isStatic()) {
            body.setLinearVelocity(vector(model.body().velocity()));
            body.setEnableSleep(model.sleeps());
        }
        space.addCollisionObject(body);
        return body;
    }

    private static CollisionShape shapeOf(Model model) {
        if (!model.triangles().isEmpty()) {
            return new MeshCollisionShape(
                    true,
                    new IndexedMesh(
                            vectors(model.triangles()),
                            IntStream.range(0, model.triangles().size()).toArray()));
        }
        return !model.hull().isEmpty()
                ? new HullCollisionShape(vectors(model.hull()))
                : model.isBox()
                        ? new BoxCollisionShape(vector(model.body().shape().halfSize()))
                        : model.halfLength() > 0
                                ? new CapsuleCollisionShape(model.radius(), 2 * model.halfLength())
                                : new SphereCollisionShape(model.radius());
    }

    private static Vector3f[] vectors(List<Vec3> points) {
        return points.stream().map(BulletEngine::vector).toArray(Vector3f[]::new);
    }

    private static Vector3f vector(Vec3 value) {
        return new Vector3f(value.x().toFloat(), value.y().toFloat(), value.z().toFloat());
    }
}
