package dev.shoal.boids.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.shoal.boids.schema.DashView;
import dev.shoal.boids.schema.PlayerView;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldState;

/** What the view keeps of one shark from frame to frame. */
final class Hunter {
    final int seat;
    final Vector3 at = new Vector3();
    final Vector3 heading = new Vector3(Vector3.Z);
    float yaw;
    float roll;
    float stroke;
    float scale = 1;
    int score;
    int cooldownTicks;
    boolean dashing;

    Hunter(int seat) {
        this.seat = seat;
    }

    Color colour() {
        return Palette.of(seat);
    }

    /** Its place and heading have been set. */
    void update(WorldState state, Entity shark, float seconds) {
        PlayerView player = PlayerView.of(state, shark);
        DashView dash = DashView.of(state, shark);
        score = player.score();
        cooldownTicks = dash.cooldownTicks();
        dashing = dash.ticksLeft() > 0;
        float turn = (float) Math.IEEEremainder(Math.atan2(heading.x, heading.z) - yaw, 2 * Math.PI);
        float ease = 1 - (float) Math.exp(-5 * seconds);
        yaw += turn;
        roll += (Math.clamp(0.45f * turn / Math.max(seconds, 1e-3f), -0.5f, 0.5f) - roll) * ease;
        scale += (player.scale().toFloat() - scale) * ease;
        stroke += seconds * (dashing ? 17 : 7);
    }
}
