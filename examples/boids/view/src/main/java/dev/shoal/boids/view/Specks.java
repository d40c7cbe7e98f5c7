package dev.shoal.boids.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import dev.shoal.stage.window.Batch;
import dev.shoal.stage.window.Shaders;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Bubbles, sparks and the snow that shows a shark's speed. */
final class Specks {
    private static final int MAX_SPECKS = 4000;
    private static final int FLAKES = 500;
    private static final float SNOW_BOX = 120;

    private final Batch batch = new Batch(Batch.SQUARE);
    private final ShaderProgram shader = Shaders.load(Specks.class, "sea.glsl", "speck.glsl");
    private final Deque<Speck> specks = new ArrayDeque<>();

    private record Speck(
            Vector3 at, Vector3 velocity, Color colour, float radius, float hollow, float bornAt, float life) {}

    private float time;

    void burst(Vector3 at, Color colour) {
        for (int spark = 0; spark < 5; spark++) {
            add(new Speck(
                    at.cpy(),
                    new Vector3().setToRandomDirection().scl(9),
                    colour,
                    MathUtils.random(0.15f, 0.4f),
                    0,
                    time,
                    0.8f));
        }
    }

    void bubble(Vector3 at) {
        add(new Speck(
                new Vector3().setToRandomDirection().add(at),
                new Vector3().setToRandomDirection().scl(2).add(0, 3, 0),
                Color.WHITE,
                MathUtils.random(0.1f, 0.35f),
                0.85f,
                time,
                1.2f));
    }

    void draw(Chase camera, float seconds) {
        time += seconds;
        specks.removeIf(speck -> time - speck.bornAt > speck.life);
        for (Speck speck : specks) {
            speck.at.mulAdd(speck.velocity, seconds);
            batch.add(speck.at.x, speck.at.y, speck.at.z, speck.radius)
                    .add(speck.hollow, 0, 0, 0)
                    .add(speck.colour.r, speck.colour.g, speck.colour.b, 1 - (time - speck.bornAt) / speck.life);
        }
        RandomGenerator random = new SplittableRandom(1);
        for (int flake = 0; flake < FLAKES; flake++) {
            batch.add(
                            near(camera.eye.x, random.nextFloat(SNOW_BOX)),
                            near(camera.eye.y, random.nextFloat(SNOW_BOX) - time),
                            near(camera.eye.z, random.nextFloat(SNOW_BOX)),
                            random.nextFloat(0.05f, 0.13f))
                    .add(0, 0, 0, 0)
                    .add(0.7f, 0.9f, 1, 0.5f);
        }
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE);
        Gdx.gl.glDepthMask(false);
        camera.bind(shader, time);
        batch.flush(shader);
        Gdx.gl.glDepthMask(true);
    }

    private void add(Speck speck) {
        if (specks.size() == MAX_SPECKS) {
            specks.removeFirst();
        }
        specks.add(speck);
    }

    /** The snow repeats, and this is the copy nearest to the eye. */
    private static float near(float eye, float place) {
        return eye + (float) Math.IEEEremainder(place - eye, SNOW_BOX);
    }
}
