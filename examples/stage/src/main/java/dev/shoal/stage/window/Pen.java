package dev.shoal.stage.window;

/** Draws in two dimensions, with y going up. A colour is red, green, blue and opacity, a byte each. */
public interface Pen {
    /** A box along a line, with so much of its thickness to each side, and a rim of a radius around it. */
    void bar(float x1, float y1, float x2, float y2, float half, float radius, int rgba);

    default void dot(float x, float y, float radius, int rgba) {
        bar(x, y, x, y, 0, radius, rgba);
    }

    default void line(float x1, float y1, float x2, float y2, float radius, int rgba) {
        bar(x1, y1, x2, y2, 0, radius, rgba);
    }

    default void box(float x, float y, float width, float height, int rgba) {
        bar(x, y + height / 2, x + width, y + height / 2, height / 2, 0, rgba);
    }

    /** A pen whose units are so many of this one's, and whose origin is at a point of this one's. */
    default Pen through(float x, float y, float scale) {
        return (x1, y1, x2, y2, half, radius, rgba) ->
                bar(x + x1 * scale, y + y1 * scale, x + x2 * scale, y + y2 * scale, half * scale, radius * scale, rgba);
    }

    /** A colour with a part of its opacity. */
    static int faded(int rgba, float share) {
        return (rgba & ~0xFF) | Math.round((rgba & 0xFF) * Math.clamp(share, 0, 1));
    }
}
