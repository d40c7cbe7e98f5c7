package dev.shoal.boids.view;

import com.badlogic.gdx.math.MathUtils;
import java.util.ArrayList;
import java.util.List;

/** Triangles for {@code body.glsl}. Each shape is about one long, and faces +Z. */
final class Shapes {
    private final List<Float> corners = new ArrayList<>();

    private Shapes() {}

    static List<Float> fish() {
        return new Shapes()
                .hull(4, new float[][] {
                    {0.5f, 0, 0}, {0.22f, 0.08f, 0.16f}, {-0.08f, 0.06f, 0.13f}, {-0.32f, 0.01f, 0.025f}
                })
                .fin(0, 0, 0, -0.28f, 0, 0.19f, -0.55f, 0, -0.19f, -0.55f)
                .corners;
    }

    static List<Float> shark() {
        Shapes shark = new Shapes()
                .hull(10, new float[][] {
                    {0.52f, 0, 0},
                    {0.47f, 0.045f, 0.028f},
                    {0.37f, 0.082f, 0.062f},
                    {0.22f, 0.105f, 0.098f},
                    {0.05f, 0.108f, 0.108f},
                    {-0.12f, 0.082f, 0.086f},
                    {-0.27f, 0.046f, 0.052f},
                    {-0.4f, 0.02f, 0.025f},
                    {-0.47f, 0, 0}
                })
                .blade(0, 0.09f, 0.13f, -0.07f, 0, 0.27f, -0.1f)
                .blade(0, 0.04f, -0.24f, -0.31f, 0, 0.1f, -0.33f)
                .blade(0, 0, -0.36f, -0.47f, 0, 0.25f, -0.62f)
                .blade(0, 0, -0.37f, -0.47f, 0, -0.16f, -0.55f);
        for (int side : new int[] {-1, 1}) {
            shark.blade(side * 0.085f, -0.035f, 0.25f, 0.08f, side * 0.36f, -0.11f, -0.02f)
                    .blade(side * 0.045f, -0.04f, -0.14f, -0.22f, side * 0.14f, -0.09f, -0.27f)
                    .fin(-1, side * 0.068f, 0.034f, 0.41f, side * 0.084f, 0.014f, 0.385f, side * 0.075f, 0.04f, 0.375f);
        }
        return shark.corners;
    }

    /** A ribbon whose root is at the end that does not bend, so it is drawn facing down. */
    static List<Float> kelp() {
        Shapes kelp = new Shapes();
        for (int leaf = 0; leaf < 9; leaf++) {
            float root = 0.3f - leaf / 9f;
            float x = 0.07f * MathUtils.cos(2.4f * leaf);
            float y = 0.07f * MathUtils.sin(2.4f * leaf);
            kelp.fin(-0.35f + 0.05f * leaf, 0, 0, root, x, y, root - 0.1f, 0.5f * x, 0.5f * y, root - 0.26f)
                    .fin(-0.45f, 0.006f, 0.006f, root, -0.006f, -0.006f, root, 0, 0, root - 0.2f);
        }
        return kelp.corners;
    }

    static List<Float> rock() {
        return new Shapes()
                .hull(5, new float[][] {
                    {0.5f, 0, 0}, {0.38f, 0.3f, 0.26f}, {0.05f, 0.46f, 0.44f}, {-0.3f, 0.38f, 0.3f}, {-0.5f, 0, 0}
                })
                .corners;
    }

    /** Skins rings, each of which is a z, half a width and half a height. The underside is pale. */
    private Shapes hull(int sides, float[][] rings) {
        for (int ring = 0; ring + 1 < rings.length; ring++) {
            for (int side = 0; side < sides; side++) {
                for (int[] step : new int[][] {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
                    float[] at = rings[ring + step[0]];
                    float angle = MathUtils.PI2 * (side + step[1]) / sides;
                    float high = (float) Math.cos(angle);
                    corners.addAll(List.of(
                            at[1] * (float) Math.sin(angle),
                            at[2] * high,
                            at[0],
                            Math.clamp(0.25f - 1.2f * high, 0, 1)));
                }
            }
        }
        return this;
    }

    /** A fin with some thickness, from a root between two z to a tip. */
    private Shapes blade(float x, float y, float front, float back, float tipX, float tipY, float tipZ) {
        float middle = (front + back) / 2;
        for (float bulge : new float[] {-0.016f, 0.016f}) {
            float bulgeX = x == 0 ? bulge : x;
            float bulgeY = x == 0 ? y : y + bulge;
            fin(-0.1f, x, y, front, bulgeX, bulgeY, middle, tipX, tipY, tipZ);
            fin(-0.25f, x, y, back, bulgeX, bulgeY, middle, tipX, tipY, tipZ);
        }
        return this;
    }

    private Shapes fin(float tone, float... points) {
        for (int at = 0; at < points.length; at += 3) {
            corners.addAll(List.of(points[at], points[at + 1], points[at + 2], tone));
        }
        return this;
    }
}
