package dev.shoal.physics2d;

import dev.shoal.collision.Contact;
import dev.shoal.extension.Host;
import dev.shoal.extension.StateView;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.JointBroke;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Components;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics.step.Listener;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Stepper;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.model.FlatBody;
import dev.shoal.physics2d.model.FlatContact;
import dev.shoal.physics2d.model.FlatFactory;
import dev.shoal.physics2d.model.FlatJoint;
import dev.shoal.physics2d.solver.FlatDynamics;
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
            Body2.class,
            StaticBody2.class,
            Part2.class,
            Joint2.class,
            Character2.class,
            List.of(),
            FlatJoint.FIELDS,
            List.of("footing.point.x", "footing.point.y"),
            List.of());

    private final Settings settings = new Settings();
    private final Supplier<Stepper> newStepper;

    /** Null while a step runs, so that one which throws leaves nothing half done. */
    private @Nullable Stepper stepper;

    private @Nullable Reporter reporter;

    Simulation(Host host, Stepper.State state, LongConsumer charge) {
        newStepper = () -> {
            Scene scene = newScene(host.state(), charge);
            return new Stepper(host, state, scene, settings, new FlatDynamics(scene, settings, host.threads()), charge);
        };
    }

    static Scene newScene(StateView state, LongConsumer charge) {
        return new Scene(state, COMPONENTS, new FlatFactory(), charge);
    }

    void step(
            Environment2View environment,
            Tick tick,
            Inbox<Push2> pushes,
            Outbox<Collision2> collisions,
            Outbox<JointBroke> breaks,
            Changes changes) {
        settings.set(
                tick,
                environment.gravity().rawX(),
                environment.gravity().rawY(),
                0,
                environment.oneWayLayers(),
                environment.subSteps(),
                environment.minBounceSpeed().raw());
        Stepper running = stepper == null ? newStepper.get() : stepper;
        stepper = null;
        running.begin();
        for (int i = 0; i < pushes.size(); i++) {
            Push2 push = pushes.get(i);
            if (running.wake(push.body().bits()) instanceof FlatBody body) {
                apply(push, body);
            }
        }
        // A system is given the same parameters in every tick.
        reporter = reporter == null ? new Reporter(collisions, breaks, changes) : reporter;
        running.finish(reporter);
        stepper = running;
    }

    private static void apply(Push2 push, FlatBody body) {
        double x = Words.value(push.linear().rawX());
        double y = Words.value(push.linear().rawY());
        double about = push.angular().toDouble()
                + (push.offCentre()
                        ? body.torqueOf(
                                x,
                                y,
                                Words.value(push.point().rawX()),
                                Words.value(push.point().rawY()))
                        : 0);
        if (push.sudden()) {
            body.addImpulse(x, y, about);
        } else {
            body.addForce(x, y, about);
        }
    }

    private static final class Reporter extends Listener {
        private final Outbox<Collision2> collisions;

        Reporter(Outbox<Collision2> collisions, Outbox<JointBroke> breaks, Changes changes) {
            super(breaks, changes);
            this.collisions = collisions;
        }

        @Override
        public void touched(dev.shoal.physics.scene.Contact contact, boolean toA, boolean isNew) {
            FlatBody a = (FlatBody) contact.bodyA();
            Body b = contact.bodyB();
            Manifold manifold = ((FlatContact) contact).manifold;
            boolean both = manifold.count == 2
                    && Math.max(manifold.separation1, manifold.separation2) <= Tolerances.SPECULATIVE;
            Vec2 point = vector(
                    a.x + (both ? manifold.x1 : manifold.deepestX()), a.y + (both ? manifold.y1 : manifold.deepestY()));
            double sign = toA ? -1 : 1;
            collisions.send(new Collision2(
                    new Entity(toA ? a.entity : b.entity),
                    new Entity(toA ? b.entity : a.entity),
                    isNew ? Contact.Stage.ENTER : Contact.Stage.STAY,
                    vector(sign * manifold.normalX, sign * manifold.normalY),
                    point,
                    both ? vector(a.x + manifold.x2, a.y + manifold.y2) : point,
                    new Fix(Words.raw(contact.impulse))));
        }

        @Override
        public void parted(long body, long other) {
            collisions.send(new Collision2(
                    new Entity(body),
                    new Entity(other),
                    Contact.Stage.EXIT,
                    Vec2.ZERO,
                    Vec2.ZERO,
                    Vec2.ZERO,
                    Fix.ZERO));
        }
    }

    static Vec2 vector(double x, double y) {
        return new Vec2(Words.raw(x), Words.raw(y));
    }
}
