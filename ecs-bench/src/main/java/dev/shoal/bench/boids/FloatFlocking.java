package dev.shoal.bench.boids;

import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Shoals.Circuit;
import java.util.Arrays;

/**
 * The game's rules in floats, shared by the peers, which only iterate. It allocates nothing and hashes each fish once.
 * Sharks and targets are plain arrays and nothing is eaten, so the peers do a little less than Shoal.
 */
final class FloatFlocking {
    private static final int TICKS_PER_SECOND = 30;
    private static final float DELTA = 1f / TICKS_PER_SECOND;

    /** A cell's numbers lie together, in one cache line. */
    private static final int STRIDE = 16;

    private static final int CENTROID = 0;
    private static final int HEADING = 3;
    private static final int TARGET = 6;
    private static final int SHARK = 9;
    private static final int COUNT = 12;

    private final Opening opening;
    private final float perCell;
    private final float targetWeight;
    private final float fearRadius;
    private final float stride;
    private final float[] sharks;
    private final float[] targets = new float[8];
    private final int[] cellOfFish;
    private final float[] cells;
    private final long[] keys;
    /** Open addressing: a cell's number plus one. */
    private final int[] slots;

    private int cellCount;
    private long tick;

    FloatFlocking(Opening opening) {
        this.opening = opening;
        Rules.Flocking rules = opening.rules.flocking();
        perCell = 1 / rules.cellSize().toFloat();
        targetWeight = rules.targetWeight().toFloat();
        fearRadius = rules.fearRadius().toFloat();
        stride = rules.speed().toFloat() * DELTA;
        sharks = opening.sharks.clone();
        cellOfFish = new int[opening.fishCount()];
        cells = new float[opening.fishCount() * STRIDE];
        keys = new long[opening.fishCount()];
        slots = new int[2 * Integer.highestOneBit(opening.fishCount())];
    }

    void rewind() {
        System.arraycopy(opening.sharks, 0, sharks, 0, sharks.length);
        tick = opening.tick;
        placeTargets();
    }

    /** The first pass. */
    void group(int fish, Xyz position, Xyz heading) {
        long key = cell(position.x()) << 42 | cell(position.y()) << 21 | cell(position.z());
        int slot = (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> 36) & (slots.length - 1);
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) & (slots.length - 1);
        }
        if (slots[slot] == 0) {
            keys[cellCount] = key;
            slots[slot] = ++cellCount;
        }
        int at = (slots[slot] - 1) * STRIDE;
        cellOfFish[fish] = at;
        cells[at + CENTROID] += position.x();
        cells[at + CENTROID + 1] += position.y();
        cells[at + CENTROID + 2] += position.z();
        cells[at + HEADING] += heading.x();
        cells[at + HEADING + 1] += heading.y();
        cells[at + HEADING + 2] += heading.z();
        cells[at + COUNT]++;
    }

    /** Between the passes. */
    void survey() {
        for (int at = 0; at < cellCount * STRIDE; at += STRIDE) {
            float share = 1 / cells[at + COUNT];
            for (int i = CENTROID; i < TARGET; i++) {
                cells[at + i] *= share;
            }
            noteNearest(at, targets, TARGET);
            noteNearest(at, sharks, SHARK);
        }
    }

    /** The second pass. */
    void steer(int fish, Xyz position, Xyz heading) {
        int at = cellOfFish[fish];
        float x = position.x();
        float y = position.y();
        float z = position.z();
        float dx = x - cells[at + SHARK];
        float dy = y - cells[at + SHARK + 1];
        float dz = z - cells[at + SHARK + 2];
        float scale;
        if (dx * dx + dy * dy + dz * dz < fearRadius * fearRadius) {
            scale = fearRadius * unit(dx, dy, dz) - 1;
        } else {
            float ax = cells[at + HEADING] - heading.x();
            float ay = cells[at + HEADING + 1] - heading.y();
            float az = cells[at + HEADING + 2] - heading.z();
            float sx = x - cells[at + CENTROID];
            float sy = y - cells[at + CENTROID + 1];
            float sz = z - cells[at + CENTROID + 2];
            float tx = cells[at + TARGET] - x;
            float ty = cells[at + TARGET + 1] - y;
            float tz = cells[at + TARGET + 2] - z;
            float align = unit(ax, ay, az);
            float separate = unit(sx, sy, sz);
            float seek = targetWeight * unit(tx, ty, tz);
            dx = ax * align + sx * separate + tx * seek;
            dy = ay * align + sy * separate + ty * seek;
            dz = az * align + sz * separate + tz * seek;
            scale = unit(dx, dy, dz);
        }
        turnAndSwim(position, heading, dx * scale, dy * scale, dz * scale);
    }

    /** After the passes: moves the sharks and the targets, and empties the cells. */
    void finish() {
        Rules.Hunting rules = opening.rules.hunting();
        float reach = rules.speed().toFloat() * (1 + rules.speedPerScale().toFloat()) * DELTA;
        for (int at = 0; at < sharks.length; at += 4) {
            sharks[at + 3] +=
                    (at == 0 ? -DELTA : DELTA) * rules.turnDegrees().toRadians().toFloat();
            sharks[at] += reach * (float) Math.sin(sharks[at + 3]);
            sharks[at + 2] += reach * (float) Math.cos(sharks[at + 3]);
        }
        tick++;
        placeTargets();
        Arrays.fill(slots, 0);
        Arrays.fill(cells, 0, cellCount * STRIDE, 0);
        cellCount = 0;
    }

    private void turnAndSwim(Xyz position, Xyz heading, float desiredX, float desiredY, float desiredZ) {
        float x = heading.x() + DELTA * (desiredX - heading.x());
        float y = heading.y() + DELTA * (desiredY - heading.y());
        float z = heading.z() + DELTA * (desiredZ - heading.z());
        float scale = unit(x, y, z);
        heading.set(x * scale, y * scale, z * scale);
        position.set(
                position.x() + heading.x() * stride,
                position.y() + heading.y() * stride,
                position.z() + heading.z() * stride);
    }

    private void noteNearest(int at, float[] candidates, int field) {
        float least = Float.MAX_VALUE;
        int nearest = 0;
        for (int i = 0; i < candidates.length; i += 4) {
            float x = candidates[i] - cells[at];
            float y = candidates[i + 1] - cells[at + 1];
            float z = candidates[i + 2] - cells[at + 2];
            float squared = x * x + y * y + z * z;
            if (squared < least) {
                least = squared;
                nearest = i;
            }
        }
        cells[at + field] = candidates[nearest];
        cells[at + field + 1] = candidates[nearest + 1];
        cells[at + field + 2] = candidates[nearest + 2];
    }

    private void placeTargets() {
        placeTarget(0, opening.rules.start().firstTarget());
        placeTarget(4, opening.rules.start().secondTarget());
    }

    private void placeTarget(int at, Circuit circuit) {
        double angle = Math.toRadians(
                circuit.startDegrees() + 360.0 * (double) tick / (circuit.periodSeconds() * TICKS_PER_SECOND));
        targets[at] = circuit.centre().x().toFloat() + circuit.radius().toFloat() * (float) Math.cos(angle);
        targets[at + 1] = circuit.centre().y().toFloat();
        targets[at + 2] = circuit.centre().z().toFloat() + circuit.radius().toFloat() * (float) Math.sin(angle);
    }

    /** The bias makes the cast a floor, which is faster than {@code Math.floor}. */
    private long cell(float coordinate) {
        return (long) ((double) (coordinate * perCell) + (1 << 20));
    }

    /** The factor that takes a vector to length one, and leaves zero at zero. */
    private static float unit(float x, float y, float z) {
        return 1 / (float) Math.sqrt(x * x + y * y + z * z + 1e-30f);
    }
}
