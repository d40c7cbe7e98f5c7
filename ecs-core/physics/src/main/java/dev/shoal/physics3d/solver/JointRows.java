package dev.shoal.physics3d.solver;

import static java.util.Objects.requireNonNull;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Pass;
import dev.shoal.physics3d.math.Symmetric;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidJoint;
import org.jspecify.annotations.Nullable;

/** Collects up to three {@linkplain BodyPair rows} of a joint, and solves them as one block. An instance serves one thread. */
final class JointRows {
    /** What the rows have applied to B since {@link #begin}: as a force, and as pure torque. */
    final Vector force = new Vector();

    final Vector torque = new Vector();

    private final Motions motions;
    private final BodyPair pair = new BodyPair();
    private final float[] rows = new float[3 * BodyPair.ROW];
    private final double[] errors = new double[3];
    private final Symmetric lightness = new Symmetric();
    private final Symmetric mass = new Symmetric();
    private final Vector leverA = new Vector();
    private final Vector leverB = new Vector();
    private final Vector wanted = new Vector();
    private final double[] next = new double[3];
    private @Nullable SolidJoint joint;
    private Pass pass = Pass.WARM_START;
    private int count;

    JointRows(Motions motions) {
        this.motions = motions;
    }

    void begin(SolidJoint nextJoint, Pass nextPass) {
        joint = nextJoint;
        pass = nextPass;
        force.clear();
        torque.clear();
        pair.load(
                motions.numbers,
                Motions.STRIDE * nextJoint.a.index,
                Motions.STRIDE * nextJoint.b.index,
                (float) nextJoint.a.inverseMass,
                (float) nextJoint.b.inverseMass);
    }

    /** Gives the bodies what the rows have applied. */
    void end() {
        pair.store(motions.numbers, Motions.STRIDE * joint().a.index, Motions.STRIDE * joint().b.index);
    }

    /** Adds a row that acts along a direction at a point, which is so far from each centre. */
    void addLinear(Vector direction, Vector fromA, Vector fromB, double error) {
        add(direction, leverA.setCross(fromA, direction), leverB.setCross(fromB, direction), error);
    }

    void addAngular(Vector axis, double error) {
        add(wanted.clear(), leverA.set(axis), leverB.set(axis), error);
    }

    /** Solves the rows, and keeps them. Their impulses lie at {@code first}, and are together at most so long. */
    void solve(int first, double rate, double give, double most) {
        aim(first, rate, give);
        wanted.limit(most).write(next, 0);
        apply(first);
    }

    /** Solves one row with a speed of its own in place of its error. Its impulse has a sign, or is zero. */
    void solveOneSided(int first, double bias, double give, int sign) {
        double error = errors[0];
        errors[0] = bias;
        aim(first, 1, give);
        errors[0] = error;
        next[0] = sign * wanted.x > 0 ? wanted.x : 0;
        apply(first);
    }

    void setError(int row, double error) {
        errors[row] = error;
    }

    void clear() {
        count = 0;
    }

    private SolidJoint joint() {
        return requireNonNull(joint);
    }

    private void add(Vector direction, Vector onA, Vector onB, double error) {
        BodyPair.setRow(rows, BodyPair.ROW * count, direction, onA, onB, (SolidBody) joint().a, (SolidBody) joint().b);
        errors[count++] = error;
    }

    /** Finds the impulses that the rows want. A small body on a long arm makes the matrix nearly singular, so its diagonal gets a little more. */
    private void aim(int first, double rate, double give) {
        float[] impulses = joint().impulses;
        if (pass == Pass.WARM_START) {
            wanted.set(impulses[first], count > 1 ? impulses[first + 1] : 0, count > 2 ? impulses[first + 2] : 0);
            return;
        }
        lightness.set(coupling(0, 0), coupling(1, 1), coupling(2, 2), coupling(0, 1), coupling(0, 2), coupling(1, 2));
        double trace = lightness.trace();
        lightness.yy = count > 1 ? lightness.yy : trace;
        lightness.zz = count > 2 ? lightness.zz : trace;
        mass.setInverse(lightness.addToDiagonal(1e-6 * trace))
                .apply(wanted.set(speed(0, rate), speed(1, rate), speed(2, rate)));
        wanted.set(
                        impulses[first] - wanted.x,
                        count > 1 ? impulses[first + 1] - wanted.y : 0,
                        count > 2 ? impulses[first + 2] - wanted.z : 0)
                .scale(trace > 0 ? 1 - give : 0);
    }

    private double coupling(int row, int other) {
        return other < count
                ? BodyPair.coupling(rows, BodyPair.ROW * row, BodyPair.ROW * other, (float)
                        (joint().a.inverseMass + joint().b.inverseMass))
                : 0;
    }

    /** Anchors that are absurdly far apart must not ask for an absurd speed. */
    private double speed(int row, double rate) {
        return row < count
                ? pair.speed(rows, BodyPair.ROW * row)
                        + Math.max(-Tolerances.MAX_SPEED, Math.min(rate * errors[row], Tolerances.MAX_SPEED))
                : 0;
    }

    private void apply(int first) {
        float[] impulses = joint().impulses;
        for (int row = 0, at = 0; row < count; row++, at += BodyPair.ROW) {
            float added = (float) next[row] - (pass == Pass.WARM_START ? 0 : impulses[first + row]);
            impulses[first + row] = (float) next[row];
            pair.apply(rows, at, added);
            force.add(leverA.read(rows, at), added);
            torque.add(leverB.read(rows, at + BodyPair.LEVER_B), leverA.isZero() ? added : 0);
        }
    }
}
