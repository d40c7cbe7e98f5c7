package dev.shoal.testbed.simulation;

import java.util.Locale;

/** The scenes, each with the part of the world that shows it. */
public enum Layout {
    PYRAMID(50, 110),
    SMALL_PYRAMID(6, 16),
    TUMBLER(10, 30),
    JOINT_GRID(-60, 140),
    SHAPES(8, 22),
    HINGE(7, 18),
    DISTANCE(7, 18),
    SLIDER(7, 18),
    WELD(7, 18),
    WHEEL(7, 26),
    TARGET(7, 18),
    EMPTY(0, 10);

    private final int middleY;
    private final int height;

    Layout(int middleY, int height) {
        this.middleY = middleY;
        this.height = height;
    }

    public int middleY() {
        return middleY;
    }

    public int height() {
        return height;
    }

    /** As the command line has it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
