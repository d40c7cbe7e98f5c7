package dev.shoal.physics2d.geometry;

import dev.shoal.collision.Shape2;
import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.scene.Words;

/**
 * All that lies within a radius of a <i>core</i>: a point, a segment or a convex polygon. Corners run anticlockwise, and each has
 * the outward normal of the face that begins there. A segment has two faces.
 */
public final class Hull {
    private static final int STRIDE = 4;

    public int count;
    public double radius;

    /** Per corner: x, y, and the normal's x and y. */
    private double[] numbers = {};

    public double x(int corner) {
        return numbers[STRIDE * corner];
    }

    public double y(int corner) {
        return numbers[STRIDE * corner + 1];
    }

    public double normalX(int face) {
        return numbers[STRIDE * face + 2];
    }

    public double normalY(int face) {
        return numbers[STRIDE * face + 3];
    }

    public int next(int corner) {
        return corner + 1 == count ? 0 : corner + 1;
    }

    /** Takes the words of a {@code Shape2}. Returns false unless its corners are distinct, convex and anticlockwise. */
    public boolean read(long[] words, int at) {
        resize(Math.clamp(words[at], 1, Shape2.MAX_CORNERS));
        radius = Words.value(words[at + 1]);
        for (int corner = 0; corner < count; corner++) {
            long packed = words[at] == 0 ? 0 : words[at + 2 + corner];
            numbers[STRIDE * corner] = Words.value(packed >> Integer.SIZE);
            numbers[STRIDE * corner + 1] = Words.value(packed << Integer.SIZE >> Integer.SIZE);
        }
        boolean sound = true;
        for (int face = 0; face < count; face++) {
            double alongX = x(next(face)) - x(face);
            double alongY = y(next(face)) - y(face);
            double length = Math.sqrt(alongX * alongX + alongY * alongY);
            numbers[STRIDE * face + 2] = length == 0 ? 0 : alongY / length;
            numbers[STRIDE * face + 3] = length == 0 ? 1 : -alongX / length;
            sound &= length > 0 || count == 1;
            for (int corner = 0; count > 2 && corner < count; corner++) {
                sound &= height(face, x(corner), y(corner)) < 1e-9;
            }
        }
        return sound;
    }

    /** Makes it another hull, turned about a point that becomes its origin. */
    public void setTurned(Hull source, double pivotX, double pivotY, Rotation rotation) {
        resize(source.count);
        radius = source.radius;
        for (int corner = 0; corner < count; corner++) {
            double x = source.x(corner) - pivotX;
            double y = source.y(corner) - pivotY;
            numbers[STRIDE * corner] = rotation.x(x, y);
            numbers[STRIDE * corner + 1] = rotation.y(x, y);
            numbers[STRIDE * corner + 2] = rotation.x(source.normalX(corner), source.normalY(corner));
            numbers[STRIDE * corner + 3] = rotation.y(source.normalX(corner), source.normalY(corner));
        }
    }

    /** Sets a box around it, with its origin at a point. */
    public void bound(double originX, double originY, double margin, Box box) {
        double lowX = x(0);
        double lowY = y(0);
        double highX = lowX;
        double highY = lowY;
        for (int corner = 1; corner < count; corner++) {
            lowX = x(corner) < lowX ? x(corner) : lowX;
            lowY = y(corner) < lowY ? y(corner) : lowY;
            highX = x(corner) > highX ? x(corner) : highX;
            highY = y(corner) > highY ? y(corner) : highY;
        }
        box.lowX = originX + (lowX - radius - margin);
        box.lowY = originY + (lowY - radius - margin);
        box.highX = originX + (highX + radius + margin);
        box.highY = originY + (highY + radius + margin);
    }

    /** How far a point lies in front of a face of the core. */
    public double height(int face, double x, double y) {
        return normalX(face) * (x - x(face)) + normalY(face) * (y - y(face));
    }

    /** How far a point lies along a face from its first corner. */
    public double along(int face, double x, double y) {
        return normalX(face) * (y - y(face)) - normalY(face) * (x - x(face));
    }

    public double length(int face) {
        return along(face, x(next(face)), y(next(face)));
    }

    /** The least height over a face of another core, which stands at an offset. */
    public double gap(int face, Hull other, double offsetX, double offsetY) {
        double normalX = normalX(face);
        double normalY = normalY(face);
        double least = Double.POSITIVE_INFINITY;
        for (int corner = 0; corner < other.count; corner++) {
            double height = normalX * other.x(corner) + normalY * other.y(corner);
            least = height < least ? height : least;
        }
        return least + height(face, offsetX, offsetY);
    }

    /** The face whose normal is most opposed to a direction. */
    int facing(double x, double y) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < count; face++) {
            double cosine = normalX(face) * x + normalY(face) * y;
            best = cosine < least ? face : best;
            least = cosine < least ? cosine : least;
        }
        return best;
    }

    private void resize(int corners) {
        count = corners;
        if (numbers.length < STRIDE * corners) {
            numbers = new double[STRIDE * corners];
        }
    }
}
