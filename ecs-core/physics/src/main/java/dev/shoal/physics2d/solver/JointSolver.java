package dev.shoal.physics2d.solver;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Pass;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Softness;
import dev.shoal.physics2d.model.FlatJoint;

/**
 * Solves the <i>rows</i> of one joint at a time, which are all but its {@linkplain Pins pin}. A row acts along one direction or on the angle, as a lock, a
 * spring, a motor or a limit. An instance serves one thread.
 */
final class JointSolver {
    private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

    private final Motions motions;
    private final Settings settings;

    private Pass pass = Pass.WARM_START;
    private int atA;
    private int atB;

    /** As the bodies stand now: from each centre to its anchor, from A's anchor to B's, and B's turn from its rest. */
    private double armAx;

    private double armAy;
    private double armBx;
    private double armBy;
    private double gapX;
    private double gapY;
    private double angle;

    /** The present row: its direction, and how it turns each body. */
    private double alongX;

    private double alongY;
    private double leverA;
    private double leverB;

    /** What has been applied to B since {@link #load}: along the axes, and as pure torque. */
    private double sumX;

    private double sumY;
    private double sumTorque;
    private boolean onlySums;

    JointSolver(Motions motions, Settings settings) {
        this.motions = motions;
        this.settings = settings;
    }

    void solve(Pass next, FlatJoint joint) {
        pass = next;
        load(joint);
        switch (joint.kind) {
            case HINGE -> {
                alongAngle();
                drive(joint, angle, angle);
            }
            case WELD -> {
                alongAngle();
                springOrLock(joint, angle);
            }
            case SLIDER -> {
                double travel = alongAxis(joint, false);
                drive(joint, travel, travel);
                alongAngle();
                lock(joint, FlatJoint.SECOND_LOCK, angle);
                lock(joint, FlatJoint.LOCK, alongAxis(joint, true));
            }
            case WHEEL -> {
                alongAngle();
                motor(joint);
                double travel = alongAxis(joint, false);
                if (joint.spring != null || !joint.hasLimits) {
                    springOrLock(joint, travel);
                }
                limits(joint, travel);
                lock(joint, FlatJoint.LOCK, alongAxis(joint, true));
            }
            case DISTANCE -> {
                double length = alongGap();
                if (joint.spring != null || joint.hasMotor || joint.hasLimits) {
                    drive(joint, length - joint.restLength(), length);
                } else {
                    lock(joint, FlatJoint.LOCK, length - joint.restLength());
                }
            }
            case TARGET -> {}
        }
    }

    /** Takes a joint that holds forces, as it does after the last sub-step. */
    boolean breaks(FlatJoint joint) {
        onlySums = true;
        solve(Pass.WARM_START, joint);
        onlySums = false;
        return joint.breaksUnder(Math.sqrt(sumX * sumX + sumY * sumY), Math.abs(sumTorque));
    }

    private void load(FlatJoint joint) {
        float[] all = motions.numbers;
        atA = Motions.STRIDE * joint.a.index;
        atB = Motions.STRIDE * joint.b.index;
        armAx = all[atA + Motions.COSINE] * joint.armAx - all[atA + Motions.SINE] * joint.armAy;
        armAy = all[atA + Motions.SINE] * joint.armAx + all[atA + Motions.COSINE] * joint.armAy;
        armBx = all[atB + Motions.COSINE] * joint.armBx - all[atB + Motions.SINE] * joint.armBy;
        armBy = all[atB + Motions.SINE] * joint.armBx + all[atB + Motions.COSINE] * joint.armBy;
        gapX = joint.betweenX + (armBx - armAx) + (all[atB + Motions.MOVE] - all[atA + Motions.MOVE]);
        gapY = joint.betweenY + (armBy - armAy) + (all[atB + Motions.MOVE + 1] - all[atA + Motions.MOVE + 1]);
        angle = joint.angle + (all[atB + Motions.MOVE + 2] - all[atA + Motions.MOVE + 2]);
        sumX = joint.hasPin ? joint.pinX : 0;
        sumY = joint.hasPin ? joint.pinY : 0;
        sumTorque = 0;
    }

    private void alongAngle() {
        alongX = 0;
        alongY = 0;
        leverA = 1;
        leverB = 1;
    }

    /** Sets the row along A's axis, or across it, and returns how far B's anchor has gone that way. */
    private double alongAxis(FlatJoint joint, boolean across) {
        double cosine = motions.numbers[atA + Motions.COSINE];
        double sine = motions.numbers[atA + Motions.SINE];
        double x = cosine * joint.axisX - sine * joint.axisY;
        double y = sine * joint.axisX + cosine * joint.axisY;
        along(across ? -y : x, across ? x : y);
        return gapX * alongX + gapY * alongY;
    }

    /** Sets the row from one anchor to the other, and returns their distance. */
    private double alongGap() {
        double length = Math.sqrt(gapX * gapX + gapY * gapY);
        along(length > 0 ? gapX / length : 1, length > 0 ? gapY / length : 0);
        return length;
    }

    private void along(double x, double y) {
        alongX = x;
        alongY = y;
        leverA = (armAx + gapX) * y - (armAy + gapY) * x;
        leverB = armBx * y - armBy * x;
    }

    /** All that may act on the way in which a joint is free. */
    private void drive(FlatJoint joint, double fromRest, double position) {
        if (joint.spring != null) {
            springOrLock(joint, fromRest);
        }
        motor(joint);
        limits(joint, position);
    }

    private void springOrLock(FlatJoint joint, double error) {
        Softness spring = joint.spring;
        if (spring == null) {
            lock(joint, FlatJoint.SPRING, error);
        } else {
            row(joint, FlatJoint.SPRING, spring.rate * error, spring.give, -UNBOUNDED, UNBOUNDED);
        }
    }

    private void lock(FlatJoint joint, int which, double error) {
        row(joint, which, rigidRate() * error, rigidGive(), -UNBOUNDED, UNBOUNDED);
    }

    private void motor(FlatJoint joint) {
        if (joint.hasMotor) {
            double most = joint.strength() * settings.subSeconds;
            row(joint, FlatJoint.MOTOR, -joint.motorSpeed(), 0, -most, most);
        }
    }

    /** A limit is speculative, as a contact is. */
    private void limits(FlatJoint joint, double position) {
        if (joint.hasLimits) {
            double above = position - joint.low();
            double below = joint.high() - position;
            row(
                    joint,
                    FlatJoint.LOW,
                    above > 0 ? above / settings.subSeconds : rigidRate() * above,
                    above > 0 ? 0 : rigidGive(),
                    0,
                    UNBOUNDED);
            row(
                    joint,
                    FlatJoint.HIGH,
                    below > 0 ? -below / settings.subSeconds : -rigidRate() * below,
                    below > 0 ? 0 : rigidGive(),
                    -UNBOUNDED,
                    0);
        }
    }

    private void row(FlatJoint joint, int which, double bias, double give, double least, double most) {
        double before = joint.impulses[which];
        double added = before;
        if (pass != Pass.WARM_START) {
            float[] all = motions.numbers;
            double speed = (all[atB] - all[atA]) * alongX
                    + (all[atB + 1] - all[atA + 1]) * alongY
                    + all[atB + 2] * leverB
                    - all[atA + 2] * leverA;
            double lightness = (joint.massA + joint.massB) * (alongX * alongX + alongY * alongY)
                    + joint.inertiaA * leverA * leverA
                    + joint.inertiaB * leverB * leverB;
            double wanted = lightness > 0
                    ? (before - (speed + Math.clamp(bias, -Tolerances.MAX_SPEED, Tolerances.MAX_SPEED)) / lightness)
                            * (1 - give)
                    : 0;
            joint.impulses[which] = (float) Math.clamp(wanted, least, most);
            added = joint.impulses[which] - before;
        }
        sumTorque += alongX == 0 && alongY == 0 ? added : 0;
        apply(joint, added * alongX, added * alongY, added * leverA, added * leverB);
    }

    private void apply(FlatJoint joint, double x, double y, double turnA, double turnB) {
        sumX += x;
        sumY += y;
        if (!onlySums) {
            float[] all = motions.numbers;
            all[atA] -= (float) (joint.massA * x);
            all[atA + 1] -= (float) (joint.massA * y);
            all[atA + 2] -= (float) (joint.inertiaA * turnA);
            all[atB] += (float) (joint.massB * x);
            all[atB + 1] += (float) (joint.massB * y);
            all[atB + 2] += (float) (joint.inertiaB * turnB);
        }
    }

    private double rigidRate() {
        return pass == Pass.SOLVE ? settings.joint.rate : 0;
    }

    private double rigidGive() {
        return pass == Pass.SOLVE ? settings.joint.give : 0;
    }
}
