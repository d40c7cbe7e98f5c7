package dev.shoal.physics2d.model;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics.step.Softness;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A joint in the plane: its settings, its place at the start of the step, and its impulses. */
public final class FlatJoint extends Joint {
    /** The fields of a row, after those that every joint has. */
    public static final List<String> FIELDS = List.of(
            "kind",
            "anchorA",
            "anchorB",
            "axis",
            "rest",
            "spring.hertz",
            "spring.damping",
            "motor.strength",
            "limits.low",
            "limits.high",
            "limits.on",
            "breakForce",
            "breakTorque");

    /** The places of the impulses: two for what a joint without a pin locks, and four for the way in which it is free. */
    public static final int LOCK = 0;

    public static final int SECOND_LOCK = 1;
    public static final int SPRING = 2;
    public static final int MOTOR = 3;
    public static final int LOW = 4;
    public static final int HIGH = 5;

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int KIND = MOTOR_SPEED + 1;
    private static final int ANCHOR_A = KIND + 1;
    private static final int ANCHOR_B = ANCHOR_A + 2;
    private static final int AXIS = ANCHOR_B + 2;
    private static final int REST = AXIS + 2;
    private static final int HERTZ = REST + 1;
    private static final int DAMPING = REST + 2;
    private static final int STRENGTH = REST + 3;
    private static final int LOW_LIMIT = REST + 4;
    private static final int HIGH_LIMIT = REST + 5;
    private static final int LIMITED = REST + 6;
    private static final int BREAK_FORCE = REST + 7;
    private static final int BREAK_TORQUE = REST + 8;

    /** Those of its rows: of one sub-step while the solver runs, and as forces otherwise. */
    public final float[] impulses = new float[HIGH + 1];

    /** The force of its pin. */
    public float pinX;

    public float pinY;

    /** Whether it holds its anchors together, and whether it does more than that. */
    public boolean hasPin;

    public boolean hasRows;

    public Kind kind = Kind.HINGE;

    /** Null if it has none. */
    public @Nullable Softness spring;

    public boolean hasMotor;
    public boolean hasLimits;
    public boolean canBreak;

    /** The bodies' inverse masses and inertias. */
    public float massA;

    public float massB;
    public float inertiaA;
    public float inertiaB;

    /** At the start of the step: from each centre to its anchor, from A's centre to B's, the axis, and B's turn from its rest. */
    public double armAx;

    public double armAy;
    public double armBx;
    public double armBy;
    public double betweenX;
    public double betweenY;
    public double axisX;
    public double axisY;
    public double angle;

    /** Copies of the row's, which save a step a cache miss for each joint. */
    private double anchorAx;

    private double anchorAy;
    private double anchorBx;
    private double anchorBy;

    /** In the order of {@code Joint2.Kind}. */
    public enum Kind {
        HINGE,
        DISTANCE,
        SLIDER,
        WELD,
        WHEEL,
        TARGET
    }

    FlatJoint(int slot, Body world) {
        super(slot, world);
    }

    public double restLength() {
        return Words.value(row[REST]);
    }

    public double motorSpeed() {
        return Math.clamp(Words.value(row[MOTOR_SPEED]), -Tolerances.MAX_SPEED, Tolerances.MAX_SPEED);
    }

    public double strength() {
        return Words.value(row[STRENGTH]);
    }

    public double low() {
        return Words.value(row[LOW_LIMIT]);
    }

    public double high() {
        return Words.value(row[HIGH_LIMIT]);
    }

    public boolean breaksUnder(double force, double torque) {
        return (row[BREAK_FORCE] > 0 && force > Words.value(row[BREAK_FORCE]))
                || (row[BREAK_TORQUE] > 0 && torque > Words.value(row[BREAK_TORQUE]));
    }

    /** Takes its bodies' poses. */
    public void place() {
        FlatBody first = (FlatBody) a;
        FlatBody second = (FlatBody) b;

        massA = (float) first.inverseMass;
        massB = (float) second.inverseMass;
        inertiaA = (float) first.inverseInertia;
        inertiaB = (float) second.inverseInertia;
        armAx = first.rotation.x(anchorAx, anchorAy) - first.centreX;
        armAy = first.rotation.y(anchorAx, anchorAy) - first.centreY;
        armBx = second.rotation.x(anchorBx, anchorBy) - second.centreX;
        armBy = second.rotation.y(anchorBx, anchorBy) - second.centreY;
        betweenX = (second.x - first.x) + (second.centreX - first.centreX);
        betweenY = (second.y - first.y) + (second.centreY - first.centreY);
        angle = hasRows ? second.turn - first.turn - Words.value(row[REST]) : 0;
        if (kind == Kind.SLIDER || kind == Kind.WHEEL) {
            double x = Words.value(row[AXIS]);
            double y = Words.value(row[AXIS + 1]);
            axisX = first.rotation.x(x, y) / Math.sqrt(x * x + y * y);
            axisY = first.rotation.y(x, y) / Math.sqrt(x * x + y * y);
        }
    }

    /** Tunes its spring to a sub-step. */
    public void tune(double subSeconds) {
        if (spring != null) {
            spring.set(Words.value(row[HERTZ]), Words.value(row[DAMPING]), subSeconds);
        }
    }

    public void scaleImpulses(double factor) {
        for (int i = 0; hasRows && i < impulses.length; i++) {
            impulses[i] = (float) (impulses[i] * factor);
        }
    }

    @Override
    public void save(long[] records, int at) {
        records[at] = entity;
        records[at + 1] = 0;
        records[at + 2] = hasPin ? Words.pack(pinX, pinY) : 0;
        Arrays.fill(records, at + 3, at + FlatContact.RECORD_WORDS, 0);
        for (int first = 0; hasRows && first < impulses.length; first += 2) {
            records[at + 3 + first / 2] = Words.pack(impulses[first], impulses[first + 1]);
        }
    }

    @Override
    public void restore(long[] records, int at) {
        pinX = at < 0 ? 0 : Words.high(records[at + 2]);
        pinY = at < 0 ? 0 : Words.low(records[at + 2]);
        for (int first = 0; hasRows && first < impulses.length; first += 2) {
            impulses[first] = at < 0 ? 0 : Words.high(records[at + 3 + first / 2]);
            impulses[first + 1] = at < 0 ? 0 : Words.low(records[at + 3 + first / 2]);
        }
    }

    @Override
    protected void readRow() {
        kind = KINDS.get((int) row[KIND]);
        spring = row[HERTZ] <= 0 ? null : spring == null ? new Softness() : spring;
        hasMotor = row[STRENGTH] > 0;
        hasLimits = row[LIMITED] != 0;
        hasPin = kind == Kind.HINGE || kind == Kind.WELD || kind == Kind.TARGET;
        hasRows = kind == Kind.HINGE ? spring != null || hasMotor || hasLimits : kind != Kind.TARGET;
        anchorAx = Words.value(row[ANCHOR_A]);
        anchorAy = Words.value(row[ANCHOR_A + 1]);
        anchorBx = Words.value(row[ANCHOR_B]);
        anchorBy = Words.value(row[ANCHOR_B + 1]);
        canBreak = row[BREAK_FORCE] > 0 || row[BREAK_TORQUE] > 0;
        if ((kind == Kind.SLIDER || kind == Kind.WHEEL) && row[AXIS] == 0 && row[AXIS + 1] == 0) {
            throw refusal("its joint needs an axis that is not zero");
        } else if (kind == Kind.DISTANCE && row[REST] < 0) {
            throw refusal("its joint cannot have a negative length");
        }
    }
}
