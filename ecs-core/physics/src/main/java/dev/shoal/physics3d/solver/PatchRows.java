package dev.shoal.physics3d.solver;

import dev.shoal.physics.step.Settings;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.Patch;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidContact;
import dev.shoal.physics3d.model.SolidFixture;

/**
 * Writes a patch's {@linkplain BodyPair rows} to an array, and reads their impulses back. Each point has a row along its normal. Friction acts in the middle of the
 * points that touch, with two rows along the surface and one against twisting. Two more resist rolling. An instance serves one thread.
 */
final class PatchRows {
    /** A patch's own numbers. The total is the impulse along the normals in all sub-steps so far. */
    static final int MASS_A = 0;

    static final int MASS_B = 1;
    static final int POINTS = 2;
    static final int FRICTION = 3;
    static final int RESTITUTION = 4;
    static final int ROLLING = 5;
    static final int TOTAL = 6;

    /** Zero only while all its impulses are, so that a patch which bears nothing costs little. */
    static final int LOAD = 7;

    /** What a row has besides: its effective mass, and its impulse. */
    static final int MASS = BodyPair.ROW;

    static final int IMPULSE = MASS + 1;
    static final int ROW = IMPULSE + 1;

    /** What a point's row has besides: its gap at the start of the step and now, its speed at the start, and its distance from the middle. */
    static final int START_SEPARATION = ROW;

    static final int SEPARATION = ROW + 1;
    static final int START_SPEED = ROW + 2;
    static final int RADIUS = ROW + 3;
    static final int POINT = ROW + 4;

    /** Where the rows lie. */
    static final int FIRST_POINT = LOAD + 1;

    static final int SLIDE = FIRST_POINT + Manifold.MAX_POINTS * POINT;
    static final int TWIST = SLIDE + 2 * ROW;
    static final int ROLL = TWIST + ROW;
    static final int LENGTH = ROLL + 2 * ROW;

    private final Settings settings;
    private final Vector direction = new Vector();
    private final Vector across = new Vector();
    private final Vector point = new Vector();
    private final Vector middle = new Vector();
    private final Vector leverA = new Vector();
    private final Vector leverB = new Vector();
    private final Vector centreB = new Vector();

    PatchRows(Settings settings) {
        this.settings = settings;
    }

    void write(SolidContact contact, Patch patch, float[] rows, int at) {
        SolidFixture first = (SolidFixture) contact.a;
        SolidFixture second = (SolidFixture) contact.b;
        SolidBody a = first.body();
        SolidBody b = second.body();
        centreB.set(b.at).subtract(a.at).add(b.centre);
        rows[at + MASS_A] = contact.inverseMassA();
        rows[at + MASS_B] = contact.inverseMassB();
        rows[at + POINTS] = patch.count;
        rows[at + FRICTION] = contact.rubs() ? (float) Math.sqrt(first.friction(patch.triangle) * second.friction) : 0;
        rows[at + RESTITUTION] = (float) Math.max(first.restitution(patch.triangle), second.restitution);
        rows[at + ROLLING] = (float) Math.max(first.rollingResistance, second.rollingResistance);
        rows[at + TOTAL] = 0;
        rows[at + LOAD] = 0;
        patch.middle(middle, point);
        for (int i = 0, row = at + FIRST_POINT; i < patch.count; i++, row += POINT) {
            setLinear(a, b, patch.point(i, point), patch.normal(i, direction), rows, row);
            finishRow(rows, at, row, patch.forces[i]);
            rows[row + START_SEPARATION] = (float) patch.separation(i);
            rows[row + SEPARATION] = (float) patch.separation(i);
            rows[row + RADIUS] = (float) point.subtract(middle).length();
        }
        across.setAcross(patch.normal);
        for (int i = 0; i < 2; i++, across.setCross(patch.normal, across)) {
            setLinear(a, b, middle, across, rows, at + SLIDE + i * ROW);
            finishRow(rows, at, at + SLIDE + i * ROW, patch.friction.dot(across));
            if (rows[at + ROLLING] > 0) {
                setAngular(a, b, across, rows, at + ROLL + i * ROW);
                finishRow(rows, at, at + ROLL + i * ROW, patch.torque.dot(across));
            }
        }
        setAngular(a, b, patch.normal, rows, at + TWIST);
        finishRow(rows, at, at + TWIST, patch.torque.dot(patch.normal));
    }

    /** Returns the total. */
    float read(float[] rows, int at, Patch patch) {
        double perSecond = 1 / settings.subSeconds;
        for (int i = 0; i < patch.count; i++) {
            patch.forces[i] = (float) (rows[at + FIRST_POINT + i * POINT + IMPULSE] * perSecond);
        }
        patch.friction.clear();
        patch.torque.clear();
        for (int row = at + SLIDE, end = at + (rows[at + ROLLING] > 0 ? LENGTH : ROLL); row < end; row += ROW) {
            boolean slides = row < at + TWIST;
            (slides ? patch.friction : patch.torque)
                    .add(direction.read(rows, slides ? row : row + BodyPair.LEVER_B), rows[row + IMPULSE] * perSecond);
        }
        return rows[at + TOTAL];
    }

    private void setLinear(SolidBody a, SolidBody b, Vector where, Vector along, float[] rows, int row) {
        leverA.setCross(leverA.set(where).subtract(a.centre), along);
        leverB.setCross(leverB.set(where).subtract(centreB), along);
        BodyPair.setRow(rows, row, along, leverA, leverB, a, b);
    }

    private void setAngular(SolidBody a, SolidBody b, Vector axis, float[] rows, int row) {
        BodyPair.setRow(rows, row, direction.clear(), leverA.set(axis), leverB.set(axis), a, b);
    }

    private void finishRow(float[] rows, int at, int row, double force) {
        float lightness = BodyPair.coupling(rows, row, row, rows[at + MASS_A] + rows[at + MASS_B]);
        rows[row + MASS] = lightness > 0 ? 1 / lightness : 0;
        rows[row + IMPULSE] = lightness > 0 ? (float) (force * settings.subSeconds) : 0;
        rows[at + LOAD] += Math.abs(rows[row + IMPULSE]);
    }
}
