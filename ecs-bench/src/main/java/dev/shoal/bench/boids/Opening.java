package dev.shoal.bench.boids;

import dev.shoal.boids.schema.CourseView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks.Shark;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Query;
import dev.shoal.world.World;
import java.nio.FloatBuffer;

/** Shoal's state at one tick, as floats, for a peer to start from. */
final class Opening {
    final Rules rules;
    final long tick;
    final float[] fish;
    /** Per shark: x, y, z and its course in radians. */
    final float[] sharks;

    Opening(ShoalSea source) {
        World world = source.world();
        rules = source.rules;
        tick = world.tick();
        fish = source.fish();
        Query<Entity> all = world.query(Filter.of(Shark.class));
        FloatBuffer numbers = FloatBuffer.allocate(4 * all.count());
        for (Entity shark : all) {
            numbers.put(floats(PositionView.of(world, shark).at()))
                    .put(CourseView.of(world, shark).degrees().toRadians().toFloat());
        }
        sharks = numbers.array();
    }

    int fishCount() {
        return fish.length / 6;
    }

    /** Gives a fish its opening position and heading. */
    void place(int number, Xyz position, Xyz heading) {
        position.set(fish[6 * number], fish[6 * number + 1], fish[6 * number + 2]);
        heading.set(fish[6 * number + 3], fish[6 * number + 4], fish[6 * number + 5]);
    }

    static float[] floats(Vec3 vector) {
        return new float[] {
            vector.x().toFloat(), vector.y().toFloat(), vector.z().toFloat()
        };
    }
}
