package dev.shoal.physics2d.solver;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics2d.geometry.Rotation;
import dev.shoal.physics2d.model.FlatBody;
import java.util.Arrays;
import java.util.List;

/** The velocities and moves of a step's bodies, side by side in one array. The first is of every body that does not move. */
final class Motions {
    static final int STRIDE = 8;

    /** The place of a velocity's x, which its y and the spin follow. */
    static final int VELOCITY = 0;

    /** The same for the move since the step began. */
    static final int MOVE = 3;

    /** Of the turn since the step began. Only joints need them. */
    static final int COSINE = 6;

    static final int SINE = 7;

    private static final int DRIVE_STRIDE = 5;
    private static final float MAX_SPEED = (float) Tolerances.MAX_SPEED;
    private static final float MAX_SPIN = (float) Tolerances.MAX_SPIN;

    float[] numbers = {};

    /** Per body: what a sub-step adds to its velocity and its spin, and what shares of them its damping leaves. */
    private float[] drives = {};

    private final Rotation rotation = new Rotation();
    private int count;

    void begin(List<Body> bodies, Settings settings) {
        count = bodies.size();
        if (numbers.length < STRIDE * count) {
            numbers = new float[2 * STRIDE * count];
            drives = new float[2 * DRIVE_STRIDE * count];
        }
        Arrays.fill(numbers, 0, STRIDE * count, 0);
        numbers[COSINE] = 1;
        for (int index = 1; index < count; index++) {
            take((FlatBody) bodies.get(index), settings);
        }
    }

    void integrateVelocities() {
        for (int index = 1; index < count; index++) {
            int at = STRIDE * index;
            int drive = DRIVE_STRIDE * index;
            numbers[at] = numbers[at] * drives[drive + 3] + drives[drive];
            numbers[at + 1] = numbers[at + 1] * drives[drive + 3] + drives[drive + 1];
            numbers[at + 2] = numbers[at + 2] * drives[drive + 4] + drives[drive + 2];
        }
    }

    void integratePositions(float seconds, boolean withRotations) {
        for (int at = STRIDE; at < STRIDE * count; at += STRIDE) {
            limitSpeed(at);
            numbers[at + MOVE] += seconds * numbers[at];
            numbers[at + MOVE + 1] += seconds * numbers[at + 1];
            numbers[at + MOVE + 2] += seconds * numbers[at + 2];
            if (withRotations) {
                rotation.set(numbers[at + MOVE + 2]);
                numbers[at + COSINE] = (float) rotation.cosine;
                numbers[at + SINE] = (float) rotation.sine;
            }
        }
    }

    void limitSpeed(int at) {
        double square = (double) numbers[at] * numbers[at] + (double) numbers[at + 1] * numbers[at + 1];
        if (square > MAX_SPEED * MAX_SPEED) {
            double share = MAX_SPEED / Math.sqrt(square);
            numbers[at] = (float) (numbers[at] * share);
            numbers[at + 1] = (float) (numbers[at + 1] * share);
        }
        if (Math.abs(numbers[at + 2]) > MAX_SPIN) {
            numbers[at + 2] = numbers[at + 2] > 0 ? MAX_SPIN : -MAX_SPIN;
        }
    }

    /** The controller gives a character its gravity. */
    private void take(FlatBody body, Settings settings) {
        int at = STRIDE * body.index;
        numbers[at] = (float) (body.velocityX + body.inverseMass * body.impulseX);
        numbers[at + 1] = (float) (body.velocityY + body.inverseMass * body.impulseY);
        numbers[at + 2] = (float) (body.spin + body.inverseInertia * body.angularImpulse);
        numbers[at + COSINE] = 1;
        limitSpeed(at);
        double seconds = body.isDynamic() ? settings.subSeconds : 0;
        double gravity = body.character == null ? body.gravityScale : 0;
        int drive = DRIVE_STRIDE * body.index;
        double gainX = seconds * (gravity * settings.gravityX + body.inverseMass * body.forceX);
        double gainY = seconds * (gravity * settings.gravityY + body.inverseMass * body.forceY);
        double share = MAX_SPEED / Math.max(MAX_SPEED, Math.abs(gainX) + Math.abs(gainY));
        drives[drive] = (float) (share * gainX);
        drives[drive + 1] = (float) (share * gainY);
        drives[drive + 2] = (float) Math.clamp(seconds * body.inverseInertia * body.torque, -MAX_SPIN, MAX_SPIN);
        drives[drive + 3] = (float) (1 / (1 + seconds * body.linearDamping));
        drives[drive + 4] = (float) (1 / (1 + seconds * body.angularDamping));
    }
}
