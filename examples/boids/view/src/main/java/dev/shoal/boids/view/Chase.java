package dev.shoal.boids.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import dev.shoal.stage.window.Ink;

/** A camera that follows a shark. Seen from behind, +X is on the right of +Z, as the game's turns have it. */
final class Chase {
    private static final float BEHIND = 38;
    private static final float ABOVE = 14;
    private static final float AHEAD = 30;

    final Vector3 eye = new Vector3(0, 28, 30);
    private final Vector3 forward = new Vector3(Vector3.Z);
    private final Vector3 right = new Vector3(Vector3.X);
    private final Vector3 up = new Vector3(Vector3.Y);
    private float yaw;
    private float lens = 0.55f;

    void follow(Hunter shark, float seconds) {
        float ease = 1 - (float) Math.exp(-4 * seconds);
        yaw += (float) Math.IEEEremainder(shark.yaw - yaw, 2 * Math.PI) * ease;
        lens += ((shark.dashing ? 0.7f : 0.55f) - lens) * ease;
        float back = BEHIND * (0.55f + 0.45f * shark.scale);
        Vector3 along = new Vector3((float) Math.sin(yaw), 0, (float) Math.cos(yaw));
        eye.set(shark.at).mulAdd(along, -back).add(0, ABOVE * back / BEHIND, 0);
        forward.set(shark.at).mulAdd(along, AHEAD).add(0, 8, 0).sub(eye).nor();
        right.set(Vector3.Y).crs(forward).nor();
        up.set(forward).crs(right);
    }

    float yaw() {
        return yaw;
    }

    void bind(ShaderProgram shader, float time) {
        shader.bind();
        shader.setUniformf("eye", eye);
        shader.setUniformf("right", right);
        shader.setUniformf("up", up);
        shader.setUniformf("forward", forward);
        shader.setUniformf("lens", lens * Gdx.graphics.getWidth() / Math.max(1, Gdx.graphics.getHeight()), lens);
        shader.setUniformf("time", time);
    }

    /** Where a point is in the overlay, with its depth as z. */
    Vector3 project(Vector3 point, Ink ink) {
        Vector3 from = point.cpy().sub(eye);
        float scale = Ink.HEIGHT / 2 / lens / from.dot(forward);
        return new Vector3(
                ink.width() / 2 + from.dot(right) * scale, Ink.HEIGHT / 2 + from.dot(up) * scale, from.dot(forward));
    }
}
