package dev.shoal.boids.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.shoal.stage.window.Batch;
import dev.shoal.stage.window.Shaders;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The water, and the rocks and kelp around the camera. The sea has no edge, so each square's plants follow from its place. */
final class Seabed {
    private static final float FLOOR = -8;
    private static final float SURFACE = 78;
    private static final float SQUARE = 42;
    private static final int REACH = 7;

    private final ShaderProgram waterShader = Shaders.load(Seabed.class, "sea.glsl", "water.glsl");
    private final Batch water = new Batch(Batch.SQUARE);
    private final Batch rocks = new Batch(Shapes.rock());
    private final Batch kelp = new Batch(Shapes.kelp());

    /** Leaves the body shader bound, and the depth test on. */
    void draw(Chase camera, ShaderProgram bodies, float time) {
        Gdx.gl.glDisable(GL20.GL_BLEND);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
        camera.bind(waterShader, time);
        water.add(FLOOR, SURFACE, 0, 0).add(0, 0, 0, 0).add(0, 0, 0, 0).flush(waterShader);

        for (int x = -REACH; x <= REACH; x++) {
            for (int z = -REACH; z <= REACH; z++) {
                plant(Math.round(camera.eye.x / SQUARE) + x, Math.round(camera.eye.z / SQUARE) + z, time);
            }
        }
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        camera.bind(bodies, time);
        bodies.setUniformf("glow", 0);
        bodies.setUniformf("bend", 0);
        rocks.flush(bodies);
        bodies.setUniformf("bend", 0.09f);
        kelp.flush(bodies);
    }

    private void plant(int column, int row, float time) {
        RandomGenerator random = new SplittableRandom((long) column << 32 ^ row);
        float x = (column + random.nextFloat()) * SQUARE;
        float z = (row + random.nextFloat()) * SQUARE;
        for (int rock = random.nextInt(4); rock > 0; rock--) {
            float size = random.nextFloat(2, 6) * rock;
            rocks.add(x + random.nextFloat(-7, 7), FLOOR + 0.08f * size, z + random.nextFloat(-7, 7), size)
                    .add(random.nextFloat(-1, 1), 0, random.nextFloat(-1, 1), 0)
                    .add(0.13f, 0.24f, 0.33f, 0);
        }
        for (int stalk = random.nextInt(-3, 7); stalk > 0; stalk--) {
            float size = random.nextFloat(10, 24);
            kelp.add(x + random.nextFloat(-10, 10), FLOOR + 0.3f * size, z + random.nextFloat(-10, 10), size)
                    .add(0.02f, -1, 0.02f, random.nextFloat(6))
                    .add(random.nextFloat(0.1f, 0.45f), 0.62f, 0.3f, 1.3f * time + random.nextFloat(6));
        }
    }
}
