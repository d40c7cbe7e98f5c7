package dev.shoal.physics3d.solver;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidBody;
import java.util.Arrays;
import java.util.List;

/** The velocities and moves of a step's bodies, side by side in one array. The first is of every body that does not move. */
final class Motions {
    static final int STRIDE = 16;

    /** The place of the velocity, which the spin follows. */
    static final int VELOCITY = 0;

    static final int SPIN = 3;

    /** The same for their sums over the step so far, times the time. */
    static final int MOVE = 6;

    /** The turn since the step began, as a quaternion. */
    static final int TURN = 12;

    private static final int DRIVE_STRIDE = 8;

    /** A body that turns less in a sub-step keeps its spin. */
    private static final double STEADY = 1e-5;

    private static final int WOBBLE_ITERATIONS = 3;

    float[] numbers = {};

    /** Per body: what a sub-step adds to its velocity and its spin, and what shares of them its damping leaves. */
    private float[] drives = {};

    private List<Body> bodies = List.of();
    private final Vector velocity = new Vector();
    private final Vector spin = new Vector();
    private final Vector momentum = new Vector();
    private final Vector mean = new Vector();
    private final Quaternion turn = new Quaternion();
    private final Quaternion further = new Quaternion();

    void begin(List<Body> all, Settings settings) {
        bodies = all;
        if (numbers.length < STRIDE * all.size()) {
            numbers = new float[2 * STRIDE * all.size()];
            drives = new float[2 * DRIVE_STRIDE * all.size()];
        }
        Arrays.fill(numbers, 0, STRIDE * all.size(), 0);
        numbers[TURN + 3] = 1;
        for (int index = 1; index < all.size(); index++) {
            take((SolidBody) all.get(index), settings);
        }
    }

    void integrateVelocities() {
        for (int index = 1; index < bodies.size(); index++) {
            for (int i = 0, at = STRIDE * index, drive = DRIVE_STRIDE * index; i < 6; i++) {
                numbers[at + i] = numbers[at + i] * drives[drive + 6 + i / 3] + drives[drive + i];
            }
        }
    }

    void integratePositions(double seconds) {
        for (int index = 1; index < bodies.size(); index++) {
            int at = STRIDE * index;
            velocity.read(numbers, at).limit(Tolerances.MAX_SPEED).write(numbers, at);
            spin.read(numbers, at + SPIN).limit(Tolerances.MAX_SPIN).write(numbers, at + SPIN);
            for (int i = 0; i < 6; i++) {
                numbers[at + MOVE + i] += (float) seconds * numbers[at + i];
            }
            turn.read(numbers, at + TURN);
            SolidBody body = (SolidBody) bodies.get(index);
            if (body.wobbles && seconds * seconds * spin.dot(spin) > STEADY * STEADY) {
                wobble(body, seconds);
                spin.write(numbers, at + SPIN);
            } else {
                turn.setProduct(further.setSpun(spin, seconds), turn);
            }
            turn.write(numbers, at + TURN);
        }
    }

    /** Gives a body its move, and the velocity and spin with which it ends the step. */
    void finish(SolidBody body) {
        int at = STRIDE * body.index;
        body.velocity.read(numbers, at).limit(Tolerances.MAX_SPEED);
        body.spin.read(numbers, at + SPIN).limit(Tolerances.MAX_SPIN);
        body.move.read(numbers, at + MOVE);
        body.moveTurn.read(numbers, at + TURN).normalise().shorten();
    }

    /**
     * Turns a body freely, by the implicit midpoint rule on Euler's equations. The body's axes turn one way and its momentum in those axes the other, so
     * its angular momentum stays exactly. Where the iteration has not settled, the spin is cut to the energy that it had.
     */
    private void wobble(SolidBody body, double seconds) {
        turn.normalise().turnBack(spin);
        double energy = body.inertia.apply(momentum.set(spin)).dot(spin);
        mean.set(spin);
        for (int iteration = 0; iteration < WOBBLE_ITERATIONS; iteration++) {
            further.setSpun(mean.limit(Tolerances.MAX_SPIN), seconds).turnBack(velocity.set(momentum));
            body.inverseInertia.apply(mean.set(velocity)).add(spin).scale(0.5);
        }
        double after = body.inverseInertia.apply(spin.set(velocity)).dot(velocity);
        turn.setProduct(turn, further).turn(spin).scale(after > energy ? Math.sqrt(energy / after) : 1);
    }

    /** The controller gives a character its gravity. */
    private void take(SolidBody body, Settings settings) {
        int at = STRIDE * body.index;
        velocity.set(body.velocity)
                .add(body.impulse, body.inverseMass)
                .limit(Tolerances.MAX_SPEED)
                .write(numbers, at);
        body.inverseInertia
                .apply(spin.set(body.angularImpulse))
                .add(body.spin)
                .limit(Tolerances.MAX_SPIN)
                .write(numbers, at + SPIN);
        numbers[at + TURN + 3] = 1;
        double seconds = body.isDynamic() ? settings.subSeconds : 0;
        int drive = DRIVE_STRIDE * body.index;
        velocity.set(settings.gravityX, settings.gravityY, settings.gravityZ)
                .scale(body.character == null ? body.gravityScale : 0)
                .add(body.force, body.inverseMass)
                .scale(seconds)
                .limit(Tolerances.MAX_SPEED)
                .write(drives, drive);
        body.inverseInertia
                .apply(spin.set(body.torque))
                .scale(seconds)
                .limit(Tolerances.MAX_SPIN)
                .write(drives, drive + SPIN);
        drives[drive + 6] = (float) (1 / (1 + seconds * body.linearDamping));
        drives[drive + 7] = (float) (1 / (1 + seconds * body.angularDamping));
    }
}
