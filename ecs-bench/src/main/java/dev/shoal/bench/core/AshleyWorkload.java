package dev.shoal.bench.core;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;

/** Mappers, and an indexed loop over a family. */
final class AshleyWorkload implements Workload {
    static final class Position implements Component {
        float x;
        float y;
        float z;
    }

    record Velocity(float x, float y, float z) implements Component {}

    record Health(int points) implements Component {}

    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

    private final Engine engine = new Engine();

    @SuppressWarnings("unchecked") // Ashley's varargs.
    private final ImmutableArray<Entity> movers =
            engine.getEntitiesFor(Family.all(Position.class, Velocity.class).get());

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            engine.addEntity(new Entity().add(new Position()).add(new Velocity((float) (i % 7), 2, -1)));
        }
    }

    @Override
    public void move() {
        for (int i = 0; i < movers.size(); i++) {
            Position position = POSITIONS.get(movers.get(i));
            Velocity velocity = VELOCITIES.get(movers.get(i));
            position.x += velocity.x * DELTA;
            position.y += velocity.y * DELTA;
            position.z += velocity.z * DELTA;
        }
    }

    @Override
    public void addHealth() {
        for (int i = 0; i < movers.size(); i++) {
            movers.get(i).add(new Health(100));
        }
    }

    @Override
    public void removeHealth() {
        for (int i = 0; i < movers.size(); i++) {
            movers.get(i).remove(Health.class);
        }
    }

    @Override
    public void destroyAll() {
        engine.removeAllEntities();
    }

    @Override
    public Census census() {
        Census census = Census.EMPTY;
        for (Entity mover : movers) {
            Position at = POSITIONS.get(mover);
            census = census.plus(at.x, at.y, at.z, mover.getComponent(Health.class) != null);
        }
        return census;
    }
}
