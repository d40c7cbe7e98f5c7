package dev.shoal.physics3d.solver;

import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidBody;

/**
 * The velocities and spins of a constraint's two bodies, while its <i>rows</i> are solved. A row is a constraint in one direction, and lies in an array:
 * the direction, the torque that an impulse along it gives each body, and the spin that this torque gives each. An instance serves one thread.
 */
final class BodyPair {
    static final int LEVER_A = 3;
    static final int LEVER_B = 6;
    static final int SPIN_A = 9;
    static final int SPIN_B = 12;

    /** The length of a row. */
    static final int ROW = 15;

    /** The inverse masses. */
    private float massA;

    private float massB;

    /** B's velocity less A's, the two spins, and the impulse that B has been given. */
    private float x;

    private float y;
    private float z;
    private float spinAx;
    private float spinAy;
    private float spinAz;
    private float spinBx;
    private float spinBy;
    private float spinBz;
    private float pushX;
    private float pushY;
    private float pushZ;

    /** Writes a row. It overwrites the levers. */
    static void setRow(float[] rows, int at, Vector direction, Vector leverA, Vector leverB, SolidBody a, SolidBody b) {
        direction.write(rows, at);
        leverA.write(rows, at + LEVER_A);
        leverB.write(rows, at + LEVER_B);
        a.inverseInertia.apply(leverA).write(rows, at + SPIN_A);
        b.inverseInertia.apply(leverB).write(rows, at + SPIN_B);
    }

    /** How much an impulse along one row changes the speed along another. */
    static float coupling(float[] rows, int first, int second, float bothMasses) {
        return bothMasses * dot(rows, first, second)
                + dot(rows, first + LEVER_A, second + SPIN_A)
                + dot(rows, first + LEVER_B, second + SPIN_B);
    }

    /** Takes the velocities, or the moves, that lie at two places. */
    void load(float[] motions, int a, int b, float inverseMassA, float inverseMassB) {
        massA = inverseMassA;
        massB = inverseMassB;
        x = motions[b] - motions[a];
        y = motions[b + 1] - motions[a + 1];
        z = motions[b + 2] - motions[a + 2];
        spinAx = motions[a + 3];
        spinAy = motions[a + 4];
        spinAz = motions[a + 5];
        spinBx = motions[b + 3];
        spinBy = motions[b + 4];
        spinBz = motions[b + 5];
        pushX = 0;
        pushY = 0;
        pushZ = 0;
    }

    /** A body that is not dynamic is not written, since other threads read it. */
    void store(float[] motions, int a, int b) {
        if (massA > 0) {
            motions[a] -= massA * pushX;
            motions[a + 1] -= massA * pushY;
            motions[a + 2] -= massA * pushZ;
            motions[a + 3] = spinAx;
            motions[a + 4] = spinAy;
            motions[a + 5] = spinAz;
        }
        if (massB > 0) {
            motions[b] += massB * pushX;
            motions[b + 1] += massB * pushY;
            motions[b + 2] += massB * pushZ;
            motions[b + 3] = spinBx;
            motions[b + 4] = spinBy;
            motions[b + 5] = spinBz;
        }
    }

    float speed(float[] rows, int at) {
        return (x * rows[at] + y * rows[at + 1] + z * rows[at + 2])
                + ((spinBx * rows[at + LEVER_B] + spinBy * rows[at + LEVER_B + 1] + spinBz * rows[at + LEVER_B + 2])
                        - (spinAx * rows[at + LEVER_A]
                                + spinAy * rows[at + LEVER_A + 1]
                                + spinAz * rows[at + LEVER_A + 2]));
    }

    void apply(float[] rows, int at, float impulse) {
        float both = (massA + massB) * impulse;
        x += both * rows[at];
        y += both * rows[at + 1];
        z += both * rows[at + 2];
        pushX += impulse * rows[at];
        pushY += impulse * rows[at + 1];
        pushZ += impulse * rows[at + 2];
        spinAx -= impulse * rows[at + SPIN_A];
        spinAy -= impulse * rows[at + SPIN_A + 1];
        spinAz -= impulse * rows[at + SPIN_A + 2];
        spinBx += impulse * rows[at + SPIN_B];
        spinBy += impulse * rows[at + SPIN_B + 1];
        spinBz += impulse * rows[at + SPIN_B + 2];
    }

    private static float dot(float[] rows, int first, int second) {
        return rows[first] * rows[second] + rows[first + 1] * rows[second + 1] + rows[first + 2] * rows[second + 2];
    }
}
