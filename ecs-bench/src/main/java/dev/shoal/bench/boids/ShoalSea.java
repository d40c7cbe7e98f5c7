package dev.shoal.bench.boids;

import dev.shoal.boids.schema.HeadingView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.boids.schema.Shoals.Fish;
import dev.shoal.boids.simulation.Boids;
import dev.shoal.boids.simulation.BoidsWorld;
import dev.shoal.boids.simulation.ColumnBoidsWorld;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Query;
import dev.shoal.world.Snapshot;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.nio.FloatBuffer;

/** The example game itself. */
public final class ShoalSea implements Sea, AutoCloseable {
    public static final int FIRST_TICK = 300;
    public static final int TICKS = 300;

    private static final TickInput TURN_AWAY =
            TickInput.of(new Controls(true, false, false), new Controls(false, true, false));

    final Rules rules;
    private final World world;
    private final Snapshot start;

    /** The same game, with its steering written over columns. */
    public static ShoalSea inColumns(int fish) {
        return new ShoalSea(ColumnBoidsWorld.create(1, Boids.options(fish, 2)));
    }

    public ShoalSea(int fish, int threads, boolean simd) {
        this(BoidsWorld.create(1, Boids.options(fish, 2).withThreads(threads).withSimd(simd)));
    }

    private ShoalSea(World world) {
        this.world = world;
        rules = world.constant(Rules.class);
        while (world.tick() < FIRST_TICK) {
            world.step(TURN_AWAY);
        }
        start = world.snapshot();
    }

    public World world() {
        return world;
    }

    @Override
    public void rewind() {
        world.restore(start);
    }

    @Override
    public void tick() {
        world.step(TURN_AWAY);
    }

    @Override
    public float[] fish() {
        Query<Entity> all = world.query(Filter.of(Fish.class));
        FloatBuffer numbers = FloatBuffer.allocate(6 * all.count());
        for (Entity fish : all) {
            numbers.put(Opening.floats(PositionView.of(world, fish).at()))
                    .put(Opening.floats(HeadingView.of(world, fish).direction()));
        }
        return numbers.array();
    }

    @Override
    public void close() {
        world.close();
    }
}
