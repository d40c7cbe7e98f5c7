package dev.shoal.physics2d.solver;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Pass;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Softness;
import dev.shoal.physics2d.model.FlatJoint;

/**
 * The <i>pins</i> of a step's joints. A pin holds two anchors together, and is all that a plain hinge has. Their numbers lie side by side in one array, in
 * the order in which they are solved, so that a pass over many reads no object.
 */
final class Pins {
    private static final int STRIDE = 24;

    /** The inverse masses and inertias. */
    private static final int MASS_A = 0;

    private static final int MASS_B = 1;
    private static final int INERTIA_A = 2;
    private static final int INERTIA_B = 3;

    /** At the start of the step, each with its y next: from each centre to its anchor, and from A's anchor to B's. */
    private static final int START_ARM_A = 4;

    private static final int START_ARM_B = 6;
    private static final int START_GAP = 8;

    /** The same in the running sub-step. */
    private static final int ARM_A = 10;

    private static final int ARM_B = 12;
    private static final int GAP = 14;

    /** The effective mass, a symmetric matrix. */
    private static final int XX = 16;

    private static final int XY = 17;
    private static final int YY = 18;
    private static final int IMPULSE = 19;

    /** The {@link Softness}, and the longest impulse. That is infinite for a rigid pin, which relaxes. */
    private static final int RATE = 21;

    private static final int GIVE = 22;
    private static final int MOST = 23;

    private static final float MAX_BIAS = (float) Tolerances.MAX_SPEED;

    private final Motions motions;
    private final Settings settings;
    private float[] numbers = {};

    /** Per lane, where the two bodies' motions lie. The first is negative if the joint has no pin. */
    private int[] ends = {};

    Pins(Motions motions, Settings settings) {
        this.motions = motions;
        this.settings = settings;
    }

    void reserve(int lanes) {
        if (ends.length < 2 * lanes) {
            ends = new int[3 * lanes + 1];
            numbers = new float[STRIDE * (ends.length / 2)];
        }
    }

    void prepare(FlatJoint joint, int lane) {
        ends[2 * lane] = joint.hasPin ? Motions.STRIDE * joint.a.index : -1;
        ends[2 * lane + 1] = Motions.STRIDE * joint.b.index;
        float[] pin = numbers;
        int at = STRIDE * lane;
        pin[at + MASS_A] = joint.massA;
        pin[at + MASS_B] = joint.massB;
        pin[at + INERTIA_A] = joint.inertiaA;
        pin[at + INERTIA_B] = joint.inertiaB;
        pin[at + START_ARM_A] = (float) joint.armAx;
        pin[at + START_ARM_A + 1] = (float) joint.armAy;
        pin[at + START_ARM_B] = (float) joint.armBx;
        pin[at + START_ARM_B + 1] = (float) joint.armBy;
        pin[at + START_GAP] = (float) (joint.betweenX + joint.armBx - joint.armAx);
        pin[at + START_GAP + 1] = (float) (joint.betweenY + joint.armBy - joint.armAy);
        pin[at + IMPULSE] = joint.pinX * (float) settings.subSeconds;
        pin[at + IMPULSE + 1] = joint.pinY * (float) settings.subSeconds;
        boolean drags = joint.kind == FlatJoint.Kind.TARGET;
        Softness softness = drags && joint.spring != null ? joint.spring : settings.joint;
        pin[at + RATE] = (float) softness.rate;
        pin[at + GIVE] = (float) softness.give;
        pin[at + MOST] = drags ? (float) (joint.strength() * settings.subSeconds) : Float.POSITIVE_INFINITY;
        if (joint.hasPin) {
            follow(at, ends[2 * lane], ends[2 * lane + 1]);
        }
    }

    void finish(FlatJoint joint, int lane) {
        joint.pinX = numbers[STRIDE * lane + IMPULSE] / (float) settings.subSeconds;
        joint.pinY = numbers[STRIDE * lane + IMPULSE + 1] / (float) settings.subSeconds;
    }

    void solve(Pass pass, int from, int to) {
        for (int lane = from; lane < to; lane++) {
            int at = STRIDE * lane;
            int a = ends[2 * lane];
            int b = ends[2 * lane + 1];
            if (a < 0) {
                continue;
            } else if (pass == Pass.WARM_START) {
                apply(at, a, b, numbers[at + IMPULSE], numbers[at + IMPULSE + 1]);
                continue;
            } else if (pass == Pass.RELAX) {
                follow(at, a, b);
            }
            iterate(at, a, b, pass == Pass.SOLVE || numbers[at + MOST] < Float.POSITIVE_INFINITY);
        }
    }

    /** Takes the bodies' present moves. */
    private void follow(int at, int a, int b) {
        float[] all = motions.numbers;
        float[] pin = numbers;
        float armAx =
                all[a + Motions.COSINE] * pin[at + START_ARM_A] - all[a + Motions.SINE] * pin[at + START_ARM_A + 1];
        float armAy =
                all[a + Motions.SINE] * pin[at + START_ARM_A] + all[a + Motions.COSINE] * pin[at + START_ARM_A + 1];
        float armBx =
                all[b + Motions.COSINE] * pin[at + START_ARM_B] - all[b + Motions.SINE] * pin[at + START_ARM_B + 1];
        float armBy =
                all[b + Motions.SINE] * pin[at + START_ARM_B] + all[b + Motions.COSINE] * pin[at + START_ARM_B + 1];
        pin[at + ARM_A] = armAx;
        pin[at + ARM_A + 1] = armAy;
        pin[at + ARM_B] = armBx;
        pin[at + ARM_B + 1] = armBy;
        pin[at + GAP] = pin[at + START_GAP]
                + (all[b + Motions.MOVE] - all[a + Motions.MOVE])
                + (armBx - pin[at + START_ARM_B])
                - (armAx - pin[at + START_ARM_A]);
        pin[at + GAP + 1] = pin[at + START_GAP + 1]
                + (all[b + Motions.MOVE + 1] - all[a + Motions.MOVE + 1])
                + (armBy - pin[at + START_ARM_B + 1])
                - (armAy - pin[at + START_ARM_A + 1]);

        // A small body on a long arm makes the matrix nearly singular, so its diagonal gets a millionth more. The
        // determinant is a sum of terms that cannot cancel.
        float inertiaA = pin[at + INERTIA_A];
        float inertiaB = pin[at + INERTIA_B];
        float xx = inertiaA * armAy * armAy + inertiaB * armBy * armBy;
        float yy = inertiaA * armAx * armAx + inertiaB * armBx * armBx;
        float both = pin[at + MASS_A] + pin[at + MASS_B] + 1e-6f * (xx + yy);
        float cross = armAx * armBy - armAy * armBx;
        float inverse = 1 / (both * (both + xx + yy) + (inertiaA * cross) * (inertiaB * cross));
        pin[at + XX] = inverse * (both + yy);
        pin[at + XY] = inverse * (inertiaA * armAx * armAy + inertiaB * armBx * armBy);
        pin[at + YY] = inverse * (both + xx);
    }

    private void iterate(int at, int a, int b, boolean isSoft) {
        float[] all = motions.numbers;
        float[] pin = numbers;
        float speedX = all[b] - all[b + 2] * pin[at + ARM_B + 1] - all[a] + all[a + 2] * pin[at + ARM_A + 1];
        float speedY = all[b + 1] + all[b + 2] * pin[at + ARM_B] - all[a + 1] - all[a + 2] * pin[at + ARM_A];
        float kept = 1;
        if (isSoft) {
            speedX += bounded(pin[at + RATE] * pin[at + GAP]);
            speedY += bounded(pin[at + RATE] * pin[at + GAP + 1]);
            kept = 1 - pin[at + GIVE];
        }
        float oldX = pin[at + IMPULSE];
        float oldY = pin[at + IMPULSE + 1];
        float x = (oldX - pin[at + XX] * speedX - pin[at + XY] * speedY) * kept;
        float y = (oldY - pin[at + XY] * speedX - pin[at + YY] * speedY) * kept;
        float most = pin[at + MOST];
        if (x * x + y * y > most * most) {
            float share = (float) (most / Math.sqrt((double) x * x + (double) y * y));
            x *= share;
            y *= share;
        }
        pin[at + IMPULSE] = x;
        pin[at + IMPULSE + 1] = y;
        apply(at, a, b, x - oldX, y - oldY);
    }

    private void apply(int at, int a, int b, float x, float y) {
        float[] all = motions.numbers;
        float[] pin = numbers;
        all[a] -= pin[at + MASS_A] * x;
        all[a + 1] -= pin[at + MASS_A] * y;
        all[a + 2] -= pin[at + INERTIA_A] * (pin[at + ARM_A] * y - pin[at + ARM_A + 1] * x);
        all[b] += pin[at + MASS_B] * x;
        all[b + 1] += pin[at + MASS_B] * y;
        all[b + 2] += pin[at + INERTIA_B] * (pin[at + ARM_B] * y - pin[at + ARM_B + 1] * x);
    }

    /** Anchors that are absurdly far apart must not ask for an absurd speed. */
    private static float bounded(float speed) {
        return Math.abs(speed) <= MAX_BIAS ? speed : speed > 0 ? MAX_BIAS : -MAX_BIAS;
    }
}
