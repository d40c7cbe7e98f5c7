package dev.shoal.physics3d;

import dev.shoal.collision.Contact;
import dev.shoal.extension.Host;
import dev.shoal.extension.StateView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.JointBroke;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Components;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics.step.Listener;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Stepper;
import dev.shoal.physics3d.geometry.ConvexGeometry;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.mesh.Meshes;
import dev.shoal.physics3d.model.Forms;
import dev.shoal.physics3d.model.Patch;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidContact;
import dev.shoal.physics3d.model.SolidFactory;
import dev.shoal.physics3d.model.SolidJoint;
import dev.shoal.physics3d.solver.SolidDynamics;
import dev.shoal.schema.Unguarded;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Outbox;
import dev.shoal.world.Tick;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world's cache. It turns the signals that a step takes and sends into the solver's terms and back. */
@Unguarded("Its scene is a cache that refreshes itself from the state, and the tests run it through the three worlds")
final class Simulation {
    private static final Components COMPONENTS = new Components(
            Body3.class,
            StaticBody3.class,
            Part3.class,
            Joint3.class,
            Character3.class,
            List.of("offset"),
            SolidJoint.FIELDS,
            List.of("footing.point.x", "footing.point.y", "footing.point.z"),
            List.of(
                    new Components.Extra(Hull3.class, List.of("corners", "count"), false),
                    new Components.Extra(Mesh3.class, List.of("level", "materials"), false),
                    new Components.Extra(RollingResistance.class, List.of("length"), true)));

    private final Settings settings = new Settings();
    private final Supplier<Stepper> newStepper;
    private final Vector linear = new Vector();
    private final Vector other = new Vector();

    /** Null while a step runs, so that one which throws leaves nothing half done. */
    private @Nullable Stepper stepper;

    private @Nullable Reporter reporter;

    Simulation(Host host, Stepper.State state, LongConsumer charge) {
        newStepper = () -> {
            Scene scene = newScene(host.state(), new Meshes(host.assets()), charge);
            return new Stepper(
                    host, state, scene, settings, new SolidDynamics(scene, settings, host.threads()), charge);
        };
    }

    static Scene newScene(StateView state, Meshes meshes, LongConsumer charge) {
        return new Scene(state, COMPONENTS, new SolidFactory(meshes), charge);
    }

    /** Lets the game's queries see hulls and meshes. */
    static void reshape(Host host) {
        Meshes meshes = new Meshes(host.assets());
        for (Class<?> collider : List.of(Body3.class, StaticBody3.class, Part3.class)) {
            host.reshape(collider, Hull3.class, words -> new ConvexGeometry(Forms.hull(words, 0)));
            host.reshape(collider, Mesh3.class, words -> meshes.get(words[0]));
        }
        host.provide(Levels.class, _ -> name -> Level.of(host.asset(name)));
    }

    void step(
            Environment3View environment,
            Tick tick,
            Inbox<Push3> pushes,
            Outbox<Collision3> collisions,
            Outbox<JointBroke> breaks,
            Changes changes) {
        Vec3 gravity = environment.gravity();
        settings.set(
                tick,
                gravity.rawX(),
                gravity.rawY(),
                gravity.rawZ(),
                environment.oneWayLayers(),
                environment.subSteps(),
                environment.minBounceSpeed().raw());
        Stepper running = stepper == null ? newStepper.get() : stepper;
        stepper = null;
        running.begin();
        for (int i = 0; i < pushes.size(); i++) {
            Push3 push = pushes.get(i);
            if (running.wake(push.body().bits()) instanceof SolidBody body) {
                apply(push, body);
            }
        }
        // A system is given the same parameters in every tick.
        reporter = reporter == null ? new Reporter(collisions, breaks, changes) : reporter;
        running.finish(reporter);
        stepper = running;
    }

    private void apply(Push3 push, SolidBody body) {
        linear.set(push.linear());
        if (push.offCentre()) {
            body.push(push.sudden(), linear, other.set(push.point()));
            linear.clear();
        }
        body.pushAndTurn(push.sudden(), linear, other.set(push.angular()));
    }

    private static final class Reporter extends Listener {
        private final Outbox<Collision3> collisions;
        private final Vector middle = new Vector();
        private final Vector spare = new Vector();

        Reporter(Outbox<Collision3> collisions, Outbox<JointBroke> breaks, Changes changes) {
            super(breaks, changes);
            this.collisions = collisions;
        }

        @Override
        public void touched(dev.shoal.physics.scene.Contact contact, boolean toA, boolean isNew) {
            SolidBody a = (SolidBody) contact.bodyA();
            Body b = contact.bodyB();
            Patch patch = ((SolidContact) contact).patch(0);
            collisions.send(new Collision3(
                    new Entity(toA ? a.entity : b.entity),
                    new Entity(toA ? b.entity : a.entity),
                    isNew ? Contact.Stage.ENTER : Contact.Stage.STAY,
                    spare.set(patch.normal).scale(toA ? -1 : 1).toVec3(),
                    patch.middle(middle, spare).add(a.at).toVec3(),
                    Math.max(0, patch.triangle),
                    new Fix(Words.raw(contact.impulse))));
        }

        @Override
        public void parted(long body, long other) {
            collisions.send(new Collision3(
                    new Entity(body), new Entity(other), Contact.Stage.EXIT, Vec3.ZERO, Vec3.ZERO, 0, Fix.ZERO));
        }
    }
}
