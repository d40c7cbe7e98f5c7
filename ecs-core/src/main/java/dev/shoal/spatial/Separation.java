package dev.shoal.spatial;

import dev.shoal.raw.Hash;
import java.util.Arrays;

/** Moves a member of a crowd half-way out of each solid that it overlaps. */
final class Separation {
    private final QueryShape query;
    private final int axes;
    private final double[] move = new double[3];
    private final double[] direction = new double[3];

    Separation(QueryShape query, int axes) {
        this.query = query;
        this.axes = axes;
    }

    /** Leaves the move in place of the query shape's position. */
    void run(long mover, int mask) {
        Arrays.fill(move, 0);
        for (int piece = query.gather(0, mask, false, true) - 1; piece >= 0; piece--) {
            if (piece > 0 && query.isOfOneBody(piece - 1, piece)) {
                continue;
            }
            int found = query.nearestPiece(piece, 0);
            long other = query.entity(found);
            double distance = other == mover ? 0 : query.measure(found, 0);
            if (distance < 0) {
                Vectors.add(
                        move, query.coincides(found) ? apart(mover, other) : query.narrowPhase.normal, -distance / 2);
            }
        }
        Vectors.set(query.at, move);
    }

    /**
     * A direction in which to part two entities at the same position. Each gets the opposite of the other's. In 3D it
     * has no y component.
     */
    private double[] apart(long mover, long other) {
        long bits = Hash.finish(mover ^ other);
        double x = (short) bits + 0.5;
        double across = (short) (bits >> Short.SIZE) + 0.5;
        double scale = (mover < other ? -1 : 1) / Math.sqrt(x * x + across * across);
        Arrays.fill(direction, 0);
        direction[0] = x * scale;
        direction[axes - 1] = across * scale;
        return direction;
    }
}
