package dev.shoal.testbed.simulation;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import java.util.EnumSet;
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
    PYRAMID3(14, 52),
    CONVEX_ON_MESH(0, 52),
    RAGDOLLS(2, 20),
    JOINTS3(4, 16),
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

    public boolean isSolid() {
        return EnumSet.of(PYRAMID3, CONVEX_ON_MESH, RAGDOLLS, JOINTS3).contains(this);
    }

    /** From where a scene in space is seen. Its picture is then as high as its distance. */
    public Vec3 eye() {
        return target().plus(Vec3.of(4, 5, 9).normalise().times(height));
    }

    public Vec3 target() {
        return Vec3.of(0, middleY, 0);
    }

    /** The direction from the eye through a point of the picture, which is in the units of the target's distance. */
    public Vec3 sight(Vec2 point) {
        Vec3 ahead = target().minus(eye());
        Vec3 right = ahead.cross(Vec3.UNIT_Y).normalise();
        return ahead.plus(right.times(point.x()))
                .plus(right.cross(ahead).normalise().times(point.y().minus(Fix.of(middleY))))
                .normalise();
    }

    /** As the command line has it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
