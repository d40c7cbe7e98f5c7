package dev.shoal.stage.solid;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.FloatArray;
import dev.shoal.math.Vec3;
import dev.shoal.stage.online.Finish;
import dev.shoal.stage.window.Batch;
import dev.shoal.stage.window.Shaders;
import java.util.List;

/** Draws facets in the window, under a sun and some lamps, with round shadows. */
public final class Renderer implements Facets {
    private static final int MAX_LAMPS = 12;
    private static final int MAX_SHADOWS = 24;

    private final Batch triangles = new Batch(List.of(1f, 0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 0f, 1f, 0f));
    private final ShaderProgram shader = Shaders.load(Renderer.class, "facets.glsl");
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private final FloatArray lamps = new FloatArray();
    private final FloatArray shadows = new FloatArray();
    private final float daylight;

    /** From 0 for a night to 1 for a day. */
    public Renderer(float daylight) {
        this.daylight = daylight;
    }

    /** Begins a frame. The lens is the height of the picture at a distance of one. */
    public void look(Vec3 eye, Vec3 target, float lens) {
        camera.viewportWidth = Gdx.graphics.getWidth();
        camera.viewportHeight = Gdx.graphics.getHeight();
        camera.fieldOfView = (float) Math.toDegrees(2 * Math.atan(lens / 2));
        camera.near = 0.5f;
        camera.far = 600;
        camera.position.set(eye.x().toFloat(), eye.y().toFloat(), eye.z().toFloat());
        camera.up.set(0, 1, 0);
        camera.lookAt(target.x().toFloat(), target.y().toFloat(), target.z().toFloat());
        camera.update();
        lamps.clear();
        shadows.clear();
        Gdx.gl.glClearColor(0.05f, 0.06f, 0.11f, 1);
    }

    /** Lamps past the first twelve are left out. */
    public void lamp(Vec3 at, float brightness) {
        add(lamps, MAX_LAMPS, at, brightness);
    }

    /** A ball that darkens what is under it. */
    public void shadow(Vec3 at, float radius) {
        add(shadows, MAX_SHADOWS, at, radius);
    }

    @Override
    public void triangle(Vec3 a, Vec3 b, Vec3 c, int rgb, Finish finish) {
        triangles
                .add(a.x().toFloat(), a.y().toFloat(), a.z().toFloat(), rgb)
                .add(
                        b.x().toFloat(),
                        b.y().toFloat(),
                        b.z().toFloat(),
                        List.of(Finish.values()).indexOf(finish))
                .add(c.x().toFloat(), c.y().toFloat(), c.z().toFloat(), 0);
    }

    /** Draws the triangles so far. Those that hide a point, and are higher than it, get a hole of a radius. */
    public void flush(Vec3 kept, float radius) {
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glDisable(GL20.GL_BLEND);
        shader.bind();
        shader.setUniformMatrix("camera", camera.combined);
        shader.setUniformf("eye", camera.position);
        shader.setUniformf(
                "hole", kept.x().toFloat(), kept.y().toFloat(), kept.z().toFloat(), radius);
        shader.setUniformf("daylight", daylight);
        shader.setUniformi("counts", lamps.size / 4, shadows.size / 4);
        shader.setUniform4fv("lamps[0]", lamps.items, 0, lamps.size);
        shader.setUniform4fv("shadows[0]", shadows.items, 0, shadows.size);
        triangles.flush(shader);
    }

    private static void add(FloatArray list, int most, Vec3 at, float number) {
        if (list.size < 4 * most) {
            list.add(at.x().toFloat(), at.y().toFloat(), at.z().toFloat(), number);
        }
    }
}
