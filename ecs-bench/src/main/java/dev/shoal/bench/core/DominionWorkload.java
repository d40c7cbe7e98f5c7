package dev.shoal.bench.core;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.ArrayList;
import java.util.List;

/** Prepared compositions, and iteration without entities. */
final class DominionWorkload implements Workload {
    static final class Position {
        float x;
        float y;
        float z;
    }

    record Velocity(float x, float y, float z) {}

    record Health(int points) {}

    private final Dominion world = Dominion.create();
    private final Composition.Of2<Position, Velocity> mover =
            world.composition().of(Position.class, Velocity.class);
    private final Composition.ByAdding1AndRemoving<Health> adding =
            world.composition().byAdding1AndRemoving(Health.class);
    private final Composition.ByRemoving removing = world.composition().byRemoving(Health.class);
    private final List<Entity> entities = new ArrayList<>();

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            entities.add(
                    world.createPreparedEntity(mover.withValue(new Position(), new Velocity((float) (i % 7), 2, -1))));
        }
    }

    @Override
    public void move() {
        for (Results.With2<Position, Velocity> row : world.findCompositionsWith(Position.class, Velocity.class)) {
            Position position = row.comp1();
            Velocity velocity = row.comp2();
            position.x += velocity.x * DELTA;
            position.y += velocity.y * DELTA;
            position.z += velocity.z * DELTA;
        }
    }

    @Override
    public void addHealth() {
        for (Entity entity : entities) {
            world.modifyEntity(adding.withValue(entity, new Health(100)));
        }
    }

    @Override
    public void removeHealth() {
        for (Entity entity : entities) {
            world.modifyEntity(removing.withValue(entity));
        }
    }

    @Override
    public void destroyAll() {
        for (Entity entity : entities) {
            world.deleteEntity(entity);
        }
        entities.clear();
    }

    @Override
    public Census census() {
        Census census = Census.EMPTY;
        for (Results.With1<Position> row : world.findEntitiesWith(Position.class)) {
            census = census.plus(
                    row.comp().x, row.comp().y, row.comp().z, row.entity().has(Health.class));
        }
        return census;
    }

    @Override
    public void close() {
        world.close();
    }
}
