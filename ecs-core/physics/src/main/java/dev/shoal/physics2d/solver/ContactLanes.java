package dev.shoal.physics2d.solver;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Pass;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.model.FlatContact;
import java.util.Arrays;

/**
 * A step's contacts, with an array for each of their numbers. A pass gathers the bodies' velocities for a range of lanes, solves, and
 * scatters the changes. The JIT runs the loops in between in SIMD lanes, with the bits of scalar code. It does so only for a loop
 * that has no branch and about seven accesses to arrays, so do not merge them.
 */
final class ContactLanes {
    /** Times this, any gap that counts is above one. */
    private static final float SHARP = 1e30f;

    private static final int BOUNCE_ITERATIONS = 4;

    final int capacity;

    private final Motions motions;
    private final Settings settings;

    /** Where the bodies' motions lie. */
    private final int[] atA;

    private final int[] atB;
    private final float[] normalX;
    private final float[] normalY;

    /** The inverse masses and inertias. */
    private final float[] massA;

    private final float[] massB;
    private final float[] inertiaA;
    private final float[] inertiaB;
    private final float[] friction;
    private final float[] restitution;
    private final Point first;
    private final Point second;

    /** The points lie on one line along the surface, so one constraint gives the friction of both. */
    private final Row surface;

    /** What a pass works on: B's speed from A along the normal and the surface, the spins, and the impulses that the pass has added. */
    private final float[] parting;

    private final float[] slipping;
    private final float[] spinA;
    private final float[] spinB;
    private final float[] pushed;
    private final float[] rubbed;
    private final float[] bias;
    private final float[] give;
    private final float[] work;

    /** Along the normal, in all sub-steps so far. */
    private final float[] total;

    /** A constraint along one direction. */
    private static class Row {
        /** The cross product of the way from each centre to the point, with the direction. */
        final float[] armA;

        final float[] armB;

        /** The effective mass. Zero for a point that is not there. */
        final float[] mass;

        final float[] impulse;

        Row(int capacity) {
            armA = new float[capacity];
            armB = new float[capacity];
            mass = new float[capacity];
            impulse = new float[capacity];
        }
    }

    private static final class Point extends Row {
        /** At the start of the step, and now. */
        final float[] startSeparation;

        final float[] separation;

        /** The speed along the normal at the start of the step. It is set only where there is restitution. */
        final float[] startSpeed;

        Point(int capacity) {
            super(capacity);
            startSeparation = new float[capacity];
            separation = new float[capacity];
            startSpeed = new float[capacity];
        }
    }

    ContactLanes(int capacity, Motions motions, Settings settings) {
        this.capacity = capacity;
        this.motions = motions;
        this.settings = settings;
        atA = new int[capacity];
        atB = new int[capacity];
        normalX = new float[capacity];
        normalY = new float[capacity];
        massA = new float[capacity];
        massB = new float[capacity];
        inertiaA = new float[capacity];
        inertiaB = new float[capacity];
        friction = new float[capacity];
        restitution = new float[capacity];
        first = new Point(capacity);
        second = new Point(capacity);
        surface = new Row(capacity);
        parting = new float[capacity];
        slipping = new float[capacity];
        spinA = new float[capacity];
        spinB = new float[capacity];
        pushed = new float[capacity];
        rubbed = new float[capacity];
        bias = new float[capacity];
        give = new float[capacity];
        work = new float[capacity];
        total = new float[capacity];
    }

    void prepare(FlatContact contact, int lane) {
        Manifold manifold = contact.manifold;
        atA[lane] = Motions.STRIDE * contact.indexA;
        atB[lane] = Motions.STRIDE * contact.indexB;
        normalX[lane] = (float) manifold.normalX;
        normalY[lane] = (float) manifold.normalY;
        massA[lane] = contact.massA;
        massB[lane] = contact.massB;
        inertiaA[lane] = contact.inertiaA;
        inertiaB[lane] = contact.inertiaB;
        friction[lane] = contact.friction;
        restitution[lane] = contact.restitution;
        total[lane] = 0;

        setRow(first, lane, contact.firstArmA, contact.firstArmB, contact.force1);
        setRow(second, lane, contact.secondArmA, contact.secondArmB, contact.force2);
        setRow(surface, lane, contact.surfaceArmA, contact.surfaceArmB, contact.frictionForce);
        if (contact.points < 2) {
            second.mass[lane] = 0;
        }
        setPoint(first, lane, manifold.separation1);
        setPoint(second, lane, contact.points == 2 ? manifold.separation2 : 0);
    }

    void finish(FlatContact contact, int lane) {
        float perSecond = (float) (1 / settings.subSeconds);
        contact.force1 = first.impulse[lane] * perSecond;
        contact.force2 = second.impulse[lane] * perSecond;
        contact.frictionForce = surface.impulse[lane] * perSecond;
        contact.impulse = total[lane];
    }

    void solve(Pass pass, int from, int to) {
        switch (pass) {
            case WARM_START -> warmStart(from, to);
            case SOLVE -> iterate((float) settings.contact.rate, (float) settings.contact.give, from, to);
            case RELAX -> {
                gather(Motions.MOVE, from, to);
                separate(first, from, to);
                separate(second, from, to);
                iterate(0, 0, from, to);
                addToTotal(from, to);
            }
            case BOUNCE -> {
                for (int lane = from; lane < to; lane++) {
                    if (restitution[lane] > 0 && total[lane] > 0) {
                        bounce(lane);
                    }
                }
            }
        }
    }

    private void setRow(Row row, int lane, float armA, float armB, float force) {
        row.armA[lane] = armA;
        row.armB[lane] = armB;
        row.mass[lane] = 1 / (massA[lane] + massB[lane] + inertiaA[lane] * armA * armA + inertiaB[lane] * armB * armB);
        row.impulse[lane] = force * (float) settings.subSeconds;
    }

    private void setPoint(Point point, int lane, double separation) {
        point.startSeparation[lane] = (float) separation;
        point.separation[lane] = (float) separation;
        if (restitution[lane] > 0) {
            float[] all = motions.numbers;
            int a = atA[lane];
            int b = atB[lane];
            point.startSpeed[lane] = (all[b] - all[a]) * normalX[lane]
                    + (all[b + 1] - all[a + 1]) * normalY[lane]
                    + all[b + 2] * point.armB[lane]
                    - all[a + 2] * point.armA[lane];
        }
    }

    private void warmStart(int from, int to) {
        float[] all = motions.numbers;
        for (int i = from; i < to; i++) {
            spinA[i] = all[atA[i] + 2];
            spinB[i] = all[atB[i] + 2];
        }
        for (int i = from; i < to; i++) {
            pushed[i] = first.impulse[i] + second.impulse[i];
            rubbed[i] = surface.impulse[i];
        }
        turn(first, first.impulse, from, to);
        turn(second, second.impulse, from, to);
        turn(surface, surface.impulse, from, to);
        scatter(from, to);
    }

    private void iterate(float rate, float softness, int from, int to) {
        gather(Motions.VELOCITY, from, to);
        Arrays.fill(pushed, from, to, 0);
        aim(first, rate, softness, from, to);
        push(first, from, to);
        aim(second, rate, softness, from, to);
        push(second, from, to);
        rub(from, to);
        scatter(from, to);
    }

    /** Sets the speed that a point should have. Across a gap that is just enough to close it, and in an overlap a spring's. */
    private void aim(Point point, float rate, float softness, int from, int to) {
        float perSecond = (float) (1 / settings.subSeconds);
        float fastest = (float) -Tolerances.MAX_PUSH_SPEED;
        float[] separation = point.separation;
        for (int i = from; i < to; i++) {
            float gap = Math.max(separation[i], 0);
            bias[i] = gap * perSecond + Math.max((separation[i] - gap) * rate, fastest);
            give[i] = softness - softness * Math.min(gap * SHARP, 1);
        }
    }

    private void push(Point point, int from, int to) {
        measure(point, parting, from, to);
        float[] impulse = point.impulse;
        float[] mass = point.mass;
        for (int i = from; i < to; i++) {
            work[i] = (impulse[i] - mass[i] * (work[i] + bias[i])) * (1 - give[i]);
        }
        for (int i = from; i < to; i++) {
            float next = Math.max(work[i], 0);
            work[i] = next - impulse[i];
            impulse[i] = next;
        }
        for (int i = from; i < to; i++) {
            pushed[i] += work[i];
            parting[i] += (massA[i] + massB[i]) * work[i];
        }
        turn(point, work, from, to);
    }

    /** Coulomb friction. */
    private void rub(int from, int to) {
        measure(surface, slipping, from, to);
        float[] impulse = surface.impulse;
        float[] mass = surface.mass;
        float[] limit = bias;
        for (int i = from; i < to; i++) {
            limit[i] = friction[i] * (first.impulse[i] + second.impulse[i]);
        }
        for (int i = from; i < to; i++) {
            float next = Math.max(-limit[i], Math.min(impulse[i] - mass[i] * work[i], limit[i]));
            rubbed[i] = next - impulse[i];
            impulse[i] = next;
        }
        turn(surface, rubbed, from, to);
    }

    /** Adds what the spins give a row to the speed of the centres along it, and leaves the sum in {@link #work}. */
    private void measure(Row row, float[] centres, int from, int to) {
        float[] armA = row.armA;
        float[] armB = row.armB;
        for (int i = from; i < to; i++) {
            work[i] = centres[i] + spinB[i] * armB[i] - spinA[i] * armA[i];
        }
    }

    /** Changes the spins by an impulse along a row. */
    private void turn(Row row, float[] impulse, int from, int to) {
        float[] armA = row.armA;
        float[] armB = row.armB;
        for (int i = from; i < to; i++) {
            spinA[i] -= inertiaA[i] * armA[i] * impulse[i];
        }
        for (int i = from; i < to; i++) {
            spinB[i] += inertiaB[i] * armB[i] * impulse[i];
        }
    }

    /** Takes the gathered moves. The turns count to first order, as in the constraint itself, which is exact for a rolling circle. */
    private void separate(Point point, int from, int to) {
        measure(point, parting, from, to);
        for (int i = from; i < to; i++) {
            point.separation[i] = point.startSeparation[i] + work[i];
        }
    }

    private void addToTotal(int from, int to) {
        for (int i = from; i < to; i++) {
            total[i] += first.impulse[i] + second.impulse[i];
        }
    }

    /** The impulses of a bounce are left out of the warm start, since the bodies are parting by then. */
    private void bounce(int lane) {
        float firstImpulse = first.impulse[lane];
        float secondImpulse = second.impulse[lane];
        if (Math.min(first.startSpeed[lane], second.mass[lane] == 0 ? 0 : second.startSpeed[lane])
                > -settings.minBounceSpeed) {
            return;
        }
        gather(Motions.VELOCITY, lane, lane + 1);
        pushed[lane] = 0;
        rubbed[lane] = 0;
        give[lane] = 0;
        for (int iteration = 0; iteration < 2 * BOUNCE_ITERATIONS; iteration++) {
            Point point = iteration % 2 == 0 ? first : second;
            float gap = point.separation[lane];
            bias[lane] = gap > Tolerances.SPECULATIVE
                    ? gap / (float) settings.subSeconds
                    : restitution[lane] * Math.min(0, point.startSpeed[lane]);
            push(point, lane, lane + 1);
        }
        scatter(lane, lane + 1);
        total[lane] += pushed[lane];
        first.impulse[lane] = firstImpulse;
        second.impulse[lane] = secondImpulse;
    }

    private void gather(int what, int from, int to) {
        float[] all = motions.numbers;
        for (int i = from; i < to; i++) {
            int a = atA[i] + what;
            int b = atB[i] + what;
            float x = all[b] - all[a];
            float y = all[b + 1] - all[a + 1];
            parting[i] = x * normalX[i] + y * normalY[i];
            slipping[i] = y * normalX[i] - x * normalY[i];
            spinA[i] = all[a + 2];
            spinB[i] = all[b + 2];
        }
    }

    /** Several threads may write the motion of a body that is not dynamic, but each writes what it has read. */
    private void scatter(int from, int to) {
        float[] all = motions.numbers;
        for (int i = from; i < to; i++) {
            int a = atA[i];
            int b = atB[i];
            float x = pushed[i] * normalX[i] - rubbed[i] * normalY[i];
            float y = pushed[i] * normalY[i] + rubbed[i] * normalX[i];
            all[a] -= massA[i] * x;
            all[a + 1] -= massA[i] * y;
            all[a + 2] = spinA[i];
            all[b] += massB[i] * x;
            all[b + 1] += massB[i] * y;
            all[b + 2] = spinB[i];
        }
    }
}
