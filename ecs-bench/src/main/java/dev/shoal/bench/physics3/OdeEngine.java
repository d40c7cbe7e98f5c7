package dev.shoal.bench.physics3;

import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import java.util.List;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DSapSpace;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/** ode4j with its iterative solver, for boxes and spheres. */
final class OdeEngine implements Engine {
    private static final int MAX_POINTS = 4;

    static {
        OdeHelper.initODE2(0);
    }

    private final DWorld world = OdeHelper.createWorld();
    private final DSpace space = OdeHelper.createSapSpace(DSapSpace.AXES.XZY);
    private final DJointGroup joints = OdeHelper.createJointGroup();
    private final List<DGeom> shapes;
    private DContactBuffer contacts = new DContactBuffer(MAX_POINTS);

    OdeEngine(List<Model> models) {
        world.setGravity(0, -10, 0);
        world.setContactSurfaceLayer(0.001);
        shapes = models.stream().map(this::add).toList();
    }

    @Override
    public void step() {
        space.collide(null, (_, first, second) -> collide(first, second));
        world.quickStep(STEP_SECONDS);
        joints.empty();
    }

    @Override
    public Vec3 position(int body) {
        return Engine.point(
                shapes.get(body).getPosition().get0(),
                shapes.get(body).getPosition().get1(),
                shapes.get(body).getPosition().get2());
    }

    /** A joint keeps its contact, so a buffer that has been used is replaced. */
    private void collide(DGeom first, DGeom second) {
        int count = OdeHelper.collide(first, second, MAX_POINTS, contacts.getGeomBuffer());
        for (int i = 0; i < count; i++) {
            contacts.get(i).surface.mode = OdeConstants.dContactApprox1;
            contacts.get(i).surface.mu = Material.DEFAULT.friction().toDouble();
            OdeHelper.createContactJoint(world, joints, contacts.get(i)).attach(first.getBody(), second.getBody());
        }
        contacts = count > 0 ? new DContactBuffer(MAX_POINTS) : contacts;
    }

    private DGeom add(Model model) {
        DVector3 sides = vector(model.body().shape().halfSize().times(2));
        DGeom shape = model.isBox() ? OdeHelper.createBox(space, sides) : OdeHelper.createSphere(space, model.radius());
        if (!model.isStatic()) {
            DMass mass = OdeHelper.createMass();
            if (model.isBox()) {
                mass.setBoxTotal(model.mass(), sides.get0(), sides.get1(), sides.get2());
            } else {
                mass.setSphereTotal(model.mass(), model.radius());
            }
            shape.setBody(OdeHelper.createBody(world));
            shape.getBody().setMass(mass);
            shape.getBody().setLinearVel(vector(model.body().velocity()));
        }
        Quat turn = model.body().turn();
        shape.setPosition(vector(model.body().at()));
        shape.setQuaternion(new DQuaternion(
                turn.w().toDouble(),
                turn.x().toDouble(),
                turn.y().toDouble(),
                turn.z().toDouble()));
        return shape;
    }

    private static DVector3 vector(Vec3 value) {
        return new DVector3(
                value.x().toDouble(), value.y().toDouble(), value.z().toDouble());
    }
}
