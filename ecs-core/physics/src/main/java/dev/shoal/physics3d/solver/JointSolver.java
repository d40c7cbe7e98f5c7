package dev.shoal.physics3d.solver;

import dev.shoal.physics.step.Pass;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics.step.Softness;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidJoint;
import java.util.List;

/** Says which rows each kind of joint has. What holds its anchors comes last, and so counts most. An instance serves one thread. */
final class JointSolver {
    private static final double UNBOUNDED = Double.POSITIVE_INFINITY;

    private final Motions motions;
    private final Settings settings;
    private final JointRows rows;
    private Pass pass = Pass.WARM_START;

    /** As the bodies stand now: from each centre to its anchor, from A's anchor to B's, and from A's centre to B's anchor. */
    private final Vector armA = new Vector();

    private final Vector armB = new Vector();
    private final Vector gap = new Vector();
    private final Vector reachA = new Vector();

    /** A's frame with its three axes, B's axis, and B's frame as A's sees it. */
    private final Quaternion frame = new Quaternion();

    private final List<Vector> axes = List.of(new Vector(), new Vector(), new Vector());
    private final Vector axisB = new Vector();
    private final Quaternion relative = new Quaternion();
    private final Vector spare = new Vector();

    JointSolver(Motions motions, Settings settings) {
        this.motions = motions;
        this.settings = settings;
        rows = new JointRows(motions);
    }

    void solve(Pass next, SolidJoint joint) {
        visit(next, joint);
        rows.end();
    }

    /** Takes a joint that holds forces, as it does after the last sub-step. */
    boolean breaks(SolidJoint joint) {
        if (joint.breakForce <= 0 && joint.breakTorque <= 0) {
            return false;
        }
        visit(Pass.WARM_START, joint);
        return (joint.breakForce > 0 && rows.force.length() > joint.breakForce)
                || (joint.breakTorque > 0 && rows.torque.length() > joint.breakTorque);
    }

    private void visit(Pass next, SolidJoint joint) {
        pass = next;
        rows.begin(joint, pass);
        load(joint);
        switch (joint.kind) {
            case HINGE -> hinge(joint);
            case BALL -> ball(joint);
            case WELD -> {
                aboutAllAxes();
                springOrLock(joint, joint.spring == null ? SolidJoint.ANGULAR : SolidJoint.SPRING);
                pin();
            }
            case SLIDER -> slider(joint);
            case DISTANCE -> distance(joint);
            case TARGET -> {
                Softness pull = joint.spring == null ? settings.joint : joint.spring;
                alongAllAxes();
                rows.solve(SolidJoint.LINEAR, pull.rate, pull.give, joint.strength * settings.subSeconds);
            }
        }
    }

    private void load(SolidJoint joint) {
        float[] all = motions.numbers;
        int a = Motions.STRIDE * joint.a.index;
        int b = Motions.STRIDE * joint.b.index;
        frame.read(all, a + Motions.TURN).turn(armA.set(joint.armA));
        relative.read(all, b + Motions.TURN).turn(armB.set(joint.armB));
        reachA.read(all, b + Motions.MOVE)
                .subtract(spare.read(all, a + Motions.MOVE))
                .add(joint.between)
                .add(armB);
        gap.set(reachA).subtract(armA);
        frame.setProduct(frame, joint.frameA);
        frame.turn(axes.get(0).set(1, 0, 0));
        frame.turn(axes.get(1).set(0, 1, 0));
        axes.get(2).setCross(axes.get(0), axes.get(1));
        relative.setProduct(relative, joint.frameB).turn(axisB.set(1, 0, 0));
        relative.setProduct(frame.invert(), relative).shorten();
    }

    private void hinge(SolidJoint joint) {
        if (isFreed(joint)) {
            double angle = twist(joint);
            rows.clear();
            rows.addAngular(axes.get(0), angle);
            drive(joint, angle);
        }
        spare.setCross(axes.get(0), axisB);
        rows.clear();
        rows.addAngular(axes.get(1), spare.dot(axes.get(1)));
        rows.addAngular(axes.get(2), spare.dot(axes.get(2)));
        lock(SolidJoint.ANGULAR);
        pin();
    }

    private void ball(SolidJoint joint) {
        if (joint.spring != null || joint.strength > 0) {
            aboutAllAxes();
            if (joint.spring != null) {
                springOrLock(joint, SolidJoint.SPRING);
            }
            rows.setError(1, 0);
            rows.setError(2, 0);
            motor(joint);
        }
        double cosine = axes.get(0).dot(axisB);
        if (joint.hasLimits) {
            rows.clear();
            rows.addAngular(spare.set(axes.get(0)).add(axisB).scale(1 / Math.max(0.1, 1 + cosine)), 0);
            limits(joint, twist(joint));
        }
        if (joint.cone > 0) {
            double swing = StrictMath.atan2(spare.setCross(axes.get(0), axisB).length(), cosine);
            rows.clear();
            rows.addAngular(spare.isZero() ? axes.get(1) : spare.normalise(), 0);
            limit(SolidJoint.CONE, joint.cone - swing, -1);
        }
        pin();
    }

    private void slider(SolidJoint joint) {
        if (isFreed(joint)) {
            rows.clear();
            addAlong(axes.get(0));
            drive(joint, gap.dot(axes.get(0)));
        }
        aboutAllAxes();
        lock(SolidJoint.ANGULAR);
        rows.clear();
        addAlong(axes.get(1));
        addAlong(axes.get(2));
        lock(SolidJoint.LINEAR);
    }

    private void distance(SolidJoint joint) {
        rows.clear();
        rows.addLinear(spare.set(gap).normalise(), armA, armB, gap.length() - joint.length);
        if (isFreed(joint)) {
            drive(joint, gap.length());
        } else {
            lock(SolidJoint.LINEAR);
        }
    }

    private static boolean isFreed(SolidJoint joint) {
        return joint.spring != null || joint.strength > 0 || joint.hasLimits;
    }

    /** B's turn about the axis, within half a turn of the middle of the limits. */
    private double twist(SolidJoint joint) {
        double angle = 2 * StrictMath.atan2(relative.x, relative.w);
        double middle = joint.hasLimits ? (joint.low + joint.high) / 2 : 0;
        return angle - 2 * Math.PI * Math.rint((angle - middle) / (2 * Math.PI));
    }

    private void addAlong(Vector direction) {
        rows.addLinear(direction, reachA, armB, gap.dot(direction));
    }

    private void aboutAllAxes() {
        rows.clear();
        rows.addAngular(axes.get(0), 2 * relative.x);
        rows.addAngular(axes.get(1), 2 * relative.y);
        rows.addAngular(axes.get(2), 2 * relative.z);
    }

    private void alongAllAxes() {
        rows.clear();
        rows.addLinear(spare.set(1, 0, 0), armA, armB, gap.x);
        rows.addLinear(spare.set(0, 1, 0), armA, armB, gap.y);
        rows.addLinear(spare.set(0, 0, 1), armA, armB, gap.z);
    }

    private void pin() {
        alongAllAxes();
        lock(SolidJoint.LINEAR);
    }

    /** All that may act on the one row in which a joint is free. */
    private void drive(SolidJoint joint, double position) {
        if (joint.spring != null) {
            springOrLock(joint, SolidJoint.SPRING);
        }
        motor(joint);
        if (joint.hasLimits) {
            limits(joint, position);
        }
    }

    private void springOrLock(SolidJoint joint, int first) {
        if (joint.spring == null) {
            lock(first);
        } else {
            rows.solve(first, joint.spring.rate, joint.spring.give, UNBOUNDED);
        }
    }

    private void lock(int first) {
        rows.solve(first, rigidRate(), rigidGive(), UNBOUNDED);
    }

    private void motor(SolidJoint joint) {
        if (joint.strength > 0) {
            rows.setError(0, -joint.motorSpeed);
            rows.solve(SolidJoint.MOTOR, 1, 0, joint.strength * settings.subSeconds);
        }
    }

    private void limits(SolidJoint joint, double position) {
        limit(SolidJoint.LOW, position - joint.low, 1);
        limit(SolidJoint.HIGH, joint.high - position, -1);
    }

    /** A limit is speculative, as a contact is. It has so much room left, and pushes one way. */
    private void limit(int which, double room, int sign) {
        rows.solveOneSided(
                which,
                sign * (room > 0 ? room / settings.subSeconds : rigidRate() * room),
                room > 0 ? 0 : rigidGive(),
                sign);
    }

    private double rigidRate() {
        return pass == Pass.SOLVE ? settings.joint.rate : 0;
    }

    private double rigidGive() {
        return pass == Pass.SOLVE ? settings.joint.give : 0;
    }
}
