package dev.shoal.extension;

import java.util.function.IntConsumer;

/**
 * A form in three dimensions that is made of convex pieces, such as a hull or the triangles of a level. {@link Host#reshape} gives it
 * to a collider. It never changes, and any thread may call it. All numbers are relative to the collider's position and turn, and a box is its
 * lowest x, y and z and then its highest.
 */
public interface Geometry {
    /** The most corners of a piece. It may have twice as many faces, and three times as many edges. */
    int MAX_CORNERS = 32;

    /** How many pieces it has. With none, its collider is not in the space. */
    int pieces();

    /** Writes the box around all of it. */
    void bound(double[] box);

    /** Gives the numbers of at least those pieces that a box meets on a straight move. Their order must depend on the arguments alone. */
    void find(double[] box, double[] motion, IntConsumer pieces);

    /** Tells the parts of one piece. A flat piece has its two sides as its first faces, and then a face of no area along each edge. */
    void describe(int piece, Sink into);

    /** Takes the parts of a piece, which has at least three corners that are not in one line. */
    interface Sink {
        /** A corner's position. */
        void corner(double x, double y, double z);

        /** A face's outward normal, of any length. */
        void face(double x, double y, double z);

        /** An edge's direction, of any length. */
        void edge(double x, double y, double z);
    }
}
