package dev.shoal.bench.core;

import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Query;
import dev.shoal.world.WorldOptions;

final class ShoalWorkload implements Workload {
    private final MoversWorld world;
    private final Query<Entity> movers;

    ShoalWorkload(WorldOptions options, Class<?> unused) {
        world = MoversWorld.create(1, options);
        world.setEnabled(unused, false);
        movers = world.query(Filter.of(Movers.Mover.class));
    }

    @Override
    public void spawn(int count) {
        world.spawnAll(count, Movers.Mover::number);
    }

    @Override
    public void move() {
        world.step();
    }

    @Override
    public void addHealth() {
        world.edit(changes -> {
            for (Entity mover : movers) {
                changes.add(mover, new Movers.Health(100));
            }
        });
    }

    @Override
    public void removeHealth() {
        world.edit(changes -> {
            for (Entity mover : movers) {
                changes.remove(mover, Movers.Health.class);
            }
        });
    }

    @Override
    public void destroyAll() {
        world.destroyAll(movers);
    }

    @Override
    public Census census() {
        Census census = Census.EMPTY;
        for (Entity mover : movers) {
            Vec3 at = PositionView.of(world, mover).at();
            census = census.plus(at.x().toDouble(), at.y().toDouble(), at.z().toDouble(), world.has(mover, Movers.Health.class));
        }
        return census;
    }

    @Override
    public void close() {
        world.close();
    }
}
