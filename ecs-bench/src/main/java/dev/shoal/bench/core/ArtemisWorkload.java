package dev.shoal.bench.core;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import java.util.List;

/** Archetypes, mappers, and the plain loop over ids that Artemis's own optimiser writes. */
public final class ArtemisWorkload implements Workload {
    public static final class Position extends Component {
        float x;
        float y;
        float z;
    }

    public static final class Velocity extends Component {
        float x;
        float y;
        float z;
    }

    public static final class Health extends Component {
        int points;
    }

    private final Move move = new Move();
    private final World world =
            new World(new WorldConfigurationBuilder().with(move).build());
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final ComponentMapper<Health> healths = world.getMapper(Health.class);
    private final Archetype mover =
            new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            Velocity velocity = velocities.get(world.create(mover));
            velocity.x = (float) (i % 7);
            velocity.y = 2;
            velocity.z = -1;
        }
        applyChanges();
    }

    @Override
    public void move() {
        world.process();
    }

    @Override
    public void addHealth() {
        IntBag movers = move.getEntityIds();
        for (int i = 0, count = movers.size(); i < count; i++) {
            healths.create(movers.get(i)).points = 100;
        }
        applyChanges();
    }

    @Override
    public void removeHealth() {
        IntBag movers = move.getEntityIds();
        for (int i = 0, count = movers.size(); i < count; i++) {
            healths.remove(movers.get(i));
        }
        applyChanges();
    }

    @Override
    public void destroyAll() {
        IntBag movers = move.getEntityIds();
        for (int i = 0, count = movers.size(); i < count; i++) {
            world.delete(movers.get(i));
        }
        applyChanges();
    }

    @Override
    public Census census() {
        Census census = Census.EMPTY;
        IntBag movers = move.getEntityIds();
        for (int i = 0; i < movers.size(); i++) {
            Position at = positions.get(movers.get(i));
            census = census.plus(at.x, at.y, at.z, healths.has(movers.get(i)));
        }
        return census;
    }

    private void applyChanges() {
        move.setEnabled(false);
        world.process();
        move.setEnabled(true);
    }

    private final class Move extends BaseEntitySystem {
        Move() {
            super(Aspect.all(List.of(Position.class, Velocity.class)));
        }

        @Override
        protected void processSystem() {
            IntBag movers = subscription.getEntities();
            int[] ids = movers.getData();
            for (int i = 0, count = movers.size(); i < count; i++) {
                Position position = positions.get(ids[i]);
                Velocity velocity = velocities.get(ids[i]);
                position.x += velocity.x * DELTA;
                position.y += velocity.y * DELTA;
                position.z += velocity.z * DELTA;
            }
        }
    }
}
