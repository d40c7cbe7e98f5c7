package dev.shoal.bench.physics3;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.ConvexShape;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Triangle;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3;
import java.util.List;
import java.util.stream.IntStream;

/** Jolt, through jolt-jni. */
final class JoltEngine implements Engine {
    private static final int STILL = 0;
    private static final int MOVING = 1;
    private static final int MOST = 65_536;

    static {
        Engine.load("/linux/x86-64/com/github/stephengold/libjoltjni.so");
        Jolt.registerDefaultAllocator();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final PhysicsSystem system = new PhysicsSystem();
    private final TempAllocator memory = new TempAllocatorImpl(1 << 27);
    private final JobSystem jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
    private final int[] ids;

    JoltEngine(List<Model> models) {
        system.init(
                MOST,
                0,
                MOST,
                MOST,
                new MapObj2Bp(2, 2).add(STILL, STILL).add(MOVING, MOVING),
                new ObjVsBpFilter(2, 2).disablePair(STILL, STILL),
                new ObjVsObjFilter(2).disablePair(STILL, STILL));
        system.setGravity(0, -10, 0);
        ids = models.stream().mapToInt(this::add).toArray();
        system.optimizeBroadPhase();
    }

    @Override
    public void step() {
        if (system.update(STEP_SECONDS, 1, memory, jobs) != 0) {
            throw new IllegalStateException("Jolt has dropped contacts");
        }
    }

    @Override
    public Vec3 position(int body) {
        RVec3 at = system.getBodyInterface().getPosition(ids[body]);
        return Engine.point(at.xx(), at.yy(), at.zz());
    }

    private int add(Model model) {
        Body3 body = model.body();
        Quat turn = body.turn();
        BodyCreationSettings settings = new BodyCreationSettings(
                shapeOf(model),
                new RVec3(vector(body.at())),
                new com.github.stephengold.joltjni.Quat(
                                turn.x().toFloat(),
                                turn.y().toFloat(),
                                turn.z().toFloat(),
                                turn.w().toFloat())
                        .normalized(),
                model.isStatic() ? EMotionType.Static : EMotionType.Dynamic,
                model.isStatic() ? STILL : MOVING);
        settings.setFriction(model.material().friction().toFloat())
                .setRestitution(model.material().restitution().toFloat())
                .setLinearDamping(0)
                .setAngularDamping(0)
                .setLinearVelocity(vector(body.velocity()))
                .setAngularVelocity(vector(body.spin()))
                .setAllowSleeping(model.sleeps());
        return system.getBodyInterface()
                .createAndAddBody(settings, model.isStatic() ? EActivation.DontActivate : EActivation.Activate);
    }

    /** Boxes and hulls have sharp edges, as in Jolt's own pyramid. */
    private static ConstShape shapeOf(Model model) {
        List<Vec3> corners = model.triangles();
        float density = model.material().density().toFloat();
        if (!corners.isEmpty()) {
            return new MeshShapeSettings(IntStream.range(0, corners.size() / 3)
                            .mapToObj(i -> new Triangle(
                                    vector(corners.get(3 * i)),
                                    vector(corners.get(3 * i + 1)),
                                    vector(corners.get(3 * i + 2))))
                            .toList())
                    .create()
                    .get();
        } else if (!model.hull().isEmpty()) {
            ConvexHullShapeSettings hull = new ConvexHullShapeSettings(
                    model.hull().stream().<Vec3Arg>map(JoltEngine::vector).toList(), 0);
            hull.setDensity(density);
            return hull.create().get();
        }
        ConvexShape shape = model.isBox()
                ? new BoxShape(vector(model.body().shape().halfSize()), 0)
                : model.halfLength() > 0
                        ? new CapsuleShape(model.halfLength(), model.radius())
                        : new SphereShape(model.radius());
        shape.setDensity(density);
        return shape;
    }

    private static Vec3Arg vector(Vec3 value) {
        return new com.github.stephengold.joltjni.Vec3(
                value.x().toFloat(), value.y().toFloat(), value.z().toFloat());
    }
}
