package dev.shoal.physics3d.solver;

import static dev.shoal.physics3d.solver.PatchRows.FIRST_POINT;
import static dev.shoal.physics3d.solver.PatchRows.FRICTION;
import static dev.shoal.physics3d.solver.PatchRows.IMPULSE;
import static dev.shoal.physics3d.solver.PatchRows.LENGTH;
import static dev.shoal.physics3d.solver.PatchRows.LOAD;
import static dev.shoal.physics3d.solver.PatchRows.MASS;
import static dev.shoal.physics3d.solver.PatchRows.MASS_A;
import static dev.shoal.physics3d.solver.PatchRows.MASS_B;
import static dev.shoal.physics3d.solver.PatchRows.POINT;
import static dev.shoal.physics3d.solver.PatchRows.POINTS;
import static dev.shoal.physics3d.solver.PatchRows.RADIUS;
import static dev.shoal.physics3d.solver.PatchRows.RESTITUTION;
import static dev.shoal.physics3d.solver.PatchRows.ROLL;
import static dev.shoal.physics3d.solver.PatchRows.ROLLING;
import static dev.shoal.physics3d.solver.PatchRows.ROW;
import static dev.shoal.physics3d.solver.PatchRows.SEPARATION;
import static dev.shoal.physics3d.solver.PatchRows.SLIDE;
import static dev.shoal.physics3d.solver.PatchRows.START_SEPARATION;
import static dev.shoal.physics3d.solver.PatchRows.START_SPEED;
import static dev.shoal.physics3d.solver.PatchRows.TOTAL;
import static dev.shoal.physics3d.solver.PatchRows.TWIST;

import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Pass;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics3d.geometry.Manifold;

/** Solves the {@linkplain PatchRows rows} of one patch at a time. An instance serves one thread. */
final class PatchSolver {
    private static final int BOUNCE_ITERATIONS = 4;
    private static final float FASTEST = (float) -Tolerances.MAX_PUSH_SPEED;

    private final Motions motions;
    private final Settings settings;
    private final BodyPair pair = new BodyPair();
    private final float[] kept = new float[Manifold.MAX_POINTS];

    PatchSolver(Motions motions, Settings settings) {
        this.motions = motions;
        this.settings = settings;
    }

    /** Notes how fast the points of a patch that can bounce are meeting. */
    void begin(float[] rows, int at, int a, int b) {
        if (rows[at + RESTITUTION] > 0) {
            pair.load(motions.numbers, a, b, 0, 0);
            for (int row = at + FIRST_POINT; row < endOfPoints(rows, at); row += POINT) {
                rows[row + START_SPEED] = pair.speed(rows, row);
            }
        }
    }

    /** {@code a} and {@code b} are where the bodies' motions lie. */
    void solve(Pass pass, float[] rows, int at, int a, int b) {
        if (pass == Pass.BOUNCE
                ? rows[at + RESTITUTION] == 0 || rows[at + TOTAL] == 0
                : pass == Pass.WARM_START && rows[at + LOAD] == 0) {
            return;
        } else if (pass == Pass.RELAX) {
            separate(rows, at, a, b);
        }
        pair.load(motions.numbers, a, b, rows[at + MASS_A], rows[at + MASS_B]);
        switch (pass) {
            case WARM_START -> warmStart(rows, at);
            case SOLVE -> iterate(rows, at, (float) settings.contact.rate, (float) settings.contact.give);
            case RELAX -> rows[at + TOTAL] += iterate(rows, at, 0, 0);
            case BOUNCE -> bounce(rows, at);
        }
        pair.store(motions.numbers, a, b);
    }

    private static int endOfPoints(float[] rows, int at) {
        return at + FIRST_POINT + POINT * (int) rows[at + POINTS];
    }

    /** The turns count to first order, as in the constraint itself, which is exact for a rolling ball. */
    private void separate(float[] rows, int at, int a, int b) {
        pair.load(motions.numbers, a + Motions.MOVE, b + Motions.MOVE, 0, 0);
        for (int row = at + FIRST_POINT, end = endOfPoints(rows, at); row < end; row += POINT) {
            rows[row + SEPARATION] = rows[row + START_SEPARATION] + pair.speed(rows, row);
        }
    }

    private void warmStart(float[] rows, int at) {
        for (int row = at + FIRST_POINT, end = endOfPoints(rows, at); row < end; row += POINT) {
            pair.apply(rows, row, rows[row + IMPULSE]);
        }
        for (int row = at + SLIDE, end = at + (rows[at + ROLLING] > 0 ? LENGTH : ROLL); row < end; row += ROW) {
            pair.apply(rows, row, rows[row + IMPULSE]);
        }
    }

    /** Across a gap a point may be just fast enough to close it, and in an overlap it acts as a spring. Friction waits for the pass that has no springs. Returns the impulse along the normals. */
    private float iterate(float[] rows, int at, float rate, float give) {
        float perSecond = (float) (1 / settings.subSeconds);
        float pressure = 0;
        float moment = 0;
        for (int row = at + FIRST_POINT, end = endOfPoints(rows, at); row < end; row += POINT) {
            float gap = rows[row + SEPARATION];
            float impulse = gap > 0
                    ? push(rows, row, gap * perSecond, 1)
                    : push(rows, row, Math.max(gap * rate, FASTEST), 1 - give);
            pressure += impulse;
            moment += impulse * rows[row + RADIUS];
        }
        if (give > 0 || (pressure == 0 && rows[at + LOAD] == 0)) {
            rows[at + LOAD] += pressure;
            return pressure;
        }
        rows[at + LOAD] = pressure;
        float rolling = rows[at + ROLLING] * pressure;
        float twistLimit = rows[at + FRICTION] * moment + rolling;
        int twist = at + TWIST;
        set(
                rows,
                twist,
                Math.max(
                        -twistLimit,
                        Math.min(rows[twist + IMPULSE] - rows[twist + MASS] * pair.speed(rows, twist), twistLimit)));
        if (rows[at + ROLLING] > 0) {
            rub(rows, at + ROLL, rolling);
        }
        rub(rows, at + SLIDE, rows[at + FRICTION] * pressure);
        return pressure;
    }

    private float push(float[] rows, int row, float bias, float kept) {
        float next = Math.max(0, (rows[row + IMPULSE] - rows[row + MASS] * (pair.speed(rows, row) + bias)) * kept);
        set(rows, row, next);
        return next;
    }

    /** Coulomb friction for two rows together. They share the lesser mass, so that the impulse is straight against the slip. */
    private void rub(float[] rows, int first, float limit) {
        int second = first + ROW;
        float mass = Math.min(rows[first + MASS], rows[second + MASS]);
        float x = rows[first + IMPULSE] - mass * pair.speed(rows, first);
        float y = rows[second + IMPULSE] - mass * pair.speed(rows, second);
        double square = (double) x * x + (double) y * y;
        float share = square > (double) limit * limit ? (float) (limit / Math.sqrt(square)) : 1;
        set(rows, first, share * x);
        set(rows, second, share * y);
    }

    private void set(float[] rows, int row, float impulse) {
        if (impulse != rows[row + IMPULSE]) {
            pair.apply(rows, row, impulse - rows[row + IMPULSE]);
            rows[row + IMPULSE] = impulse;
        }
    }

    /** The impulses of a bounce are left out of the warm start, since the bodies are parting by then. */
    private void bounce(float[] rows, int at) {
        int end = endOfPoints(rows, at);
        float fastest = 0;
        for (int row = at + FIRST_POINT, i = 0; row < end; row += POINT) {
            fastest = Math.min(fastest, rows[row + START_SPEED]);
            kept[i++] = rows[row + IMPULSE];
        }
        for (int iteration = 0; iteration < BOUNCE_ITERATIONS && fastest <= -settings.minBounceSpeed; iteration++) {
            for (int row = at + FIRST_POINT; row < end; row += POINT) {
                float gap = rows[row + SEPARATION];
                push(
                        rows,
                        row,
                        gap > Tolerances.SPECULATIVE
                                ? gap / (float) settings.subSeconds
                                : rows[at + RESTITUTION] * Math.min(0, rows[row + START_SPEED]),
                        1);
            }
        }
        for (int row = at + FIRST_POINT, i = 0; row < end; row += POINT, i++) {
            rows[at + TOTAL] += rows[row + IMPULSE] - kept[i];
            rows[row + IMPULSE] = kept[i];
        }
    }
}
