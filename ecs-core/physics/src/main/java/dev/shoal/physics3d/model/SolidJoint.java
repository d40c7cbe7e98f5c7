package dev.shoal.physics3d.model;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics.step.Softness;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A joint in space: its settings, its place at the start of the step, and its impulses. Each body has a <i>frame</i> whose X is the joint's axis. They coincide at rest. */
public final class SolidJoint extends Joint {
    /** The fields of a row, after those that every joint has. */
    public static final List<String> FIELDS = List.of(
            "kind",
            "anchorA",
            "anchorB",
            "axis",
            "rest",
            "length",
            "spring.hertz",
            "spring.damping",
            "motor.strength",
            "limits.low",
            "limits.high",
            "limits.on",
            "cone",
            "breakForce",
            "breakTorque");

    /** The places of the impulses. The first four have three each. */
    public static final int LINEAR = 0;

    public static final int ANGULAR = 3;
    public static final int SPRING = 6;
    public static final int MOTOR = 9;
    public static final int LOW = 12;
    public static final int HIGH = 13;
    public static final int CONE = 14;

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int KIND = MOTOR_SPEED + 1;
    private static final int ANCHOR_A = KIND + 1;
    private static final int ANCHOR_B = ANCHOR_A + 3;
    private static final int AXIS = ANCHOR_B + 3;
    private static final int REST = AXIS + 3;
    private static final int LENGTH = REST + 4;
    private static final int HERTZ = LENGTH + 1;
    private static final int DAMPING = LENGTH + 2;
    private static final int STRENGTH = LENGTH + 3;
    private static final int LOW_LIMIT = LENGTH + 4;
    private static final int HIGH_LIMIT = LENGTH + 5;
    private static final int LIMITED = LENGTH + 6;
    private static final int CONE_LIMIT = LENGTH + 7;
    private static final int BREAK_FORCE = LENGTH + 8;
    private static final int BREAK_TORQUE = LENGTH + 9;

    /** Of one sub-step while the solver runs, and as forces otherwise. */
    public final float[] impulses = new float[CONE + 2];

    public Kind kind = Kind.BALL;

    /** Null if it has none. */
    public @Nullable Softness spring;

    public boolean hasLimits;
    public double length;
    public double motorSpeed;
    public double strength;
    public double low;
    public double high;
    public double cone;
    public double breakForce;
    public double breakTorque;

    /** At the start of the step: from each centre to its anchor, from A's centre to B's, and the frames. */
    public final Vector armA = new Vector();

    public final Vector armB = new Vector();
    public final Vector between = new Vector();
    public final Quaternion frameA = new Quaternion();
    public final Quaternion frameB = new Quaternion();

    /** In the order of {@code Joint3.Kind}. */
    public enum Kind {
        HINGE,
        DISTANCE,
        SLIDER,
        WELD,
        BALL,
        TARGET
    }

    SolidJoint(int slot, Body world) {
        super(slot, world);
    }

    /** Takes its bodies' poses. */
    public void place() {
        SolidBody first = (SolidBody) a;
        SolidBody second = (SolidBody) b;
        first.turn.turn(armA.read(row, ANCHOR_A)).subtract(first.centre);
        second.turn.turn(armB.read(row, ANCHOR_B)).subtract(second.centre);
        frameA.setFromX(between.read(row, AXIS).normalise());
        frameB.read(row, REST).invert().setProduct(frameB, frameA).setProduct(second.turn, frameB);
        frameA.setProduct(first.turn, frameA);
        between.set(second.at).subtract(first.at).add(second.centre).subtract(first.centre);
    }

    /** Tunes its spring to a sub-step. */
    public void tune(double subSeconds) {
        if (spring != null) {
            spring.set(Words.value(row[HERTZ]), Words.value(row[DAMPING]), subSeconds);
        }
    }

    public void scaleImpulses(double factor) {
        for (int i = 0; i < impulses.length; i++) {
            impulses[i] = (float) (impulses[i] * factor);
        }
    }

    @Override
    public void save(long[] records, int at) {
        Arrays.fill(records, at, at + SolidContact.RECORD_WORDS, 0);
        records[at] = entity;
        for (int first = 0; first < impulses.length; first += 2) {
            records[at + 2 + first / 2] = Words.pack(impulses[first], impulses[first + 1]);
        }
    }

    @Override
    public void restore(long[] records, int at) {
        for (int first = 0; first < impulses.length; first += 2) {
            impulses[first] = at < 0 ? 0 : Words.high(records[at + 2 + first / 2]);
            impulses[first + 1] = at < 0 ? 0 : Words.low(records[at + 2 + first / 2]);
        }
    }

    @Override
    protected void readRow() {
        kind = KINDS.get((int) row[KIND]);
        spring = row[HERTZ] <= 0 ? null : spring == null ? new Softness() : spring;
        hasLimits = row[LIMITED] != 0;
        length = Words.value(row[LENGTH]);
        motorSpeed = Math.clamp(Words.value(row[MOTOR_SPEED]), -Tolerances.MAX_SPEED, Tolerances.MAX_SPEED);
        strength = Words.value(row[STRENGTH]);
        low = Words.value(row[LOW_LIMIT]);
        high = Words.value(row[HIGH_LIMIT]);
        cone = Words.value(row[CONE_LIMIT]);
        breakForce = Words.value(row[BREAK_FORCE]);
        breakTorque = Words.value(row[BREAK_TORQUE]);
        boolean turns = kind == Kind.HINGE || kind == Kind.BALL;
        if ((turns || kind == Kind.SLIDER) && between.read(row, AXIS).isZero()) {
            throw refusal("its joint needs an axis that is not zero");
        } else if (length < 0 || cone < 0) {
            throw refusal("its joint cannot have a negative length or cone");
        } else if (turns && hasLimits && high - low >= 2 * Math.PI) {
            throw refusal("its joint's limits must be less than a whole turn apart");
        }
    }
}
