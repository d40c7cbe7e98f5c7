package dev.shoal.bench.boids;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public final class ArtemisSea implements Sea {
    /** Artemis's components extend a class of its own. */
    public abstract static class Vector extends Component implements Xyz {
        private float x;
        private float y;
        private float z;

        @Override
        public final float x() {
            return x;
        }

        @Override
        public final float y() {
            return y;
        }

        @Override
        public final float z() {
            return z;
        }

        @Override
        public final void set(float newX, float newY, float newZ) {
            x = newX;
            y = newY;
            z = newZ;
        }
    }

    public static final class Position extends Vector {}

    public static final class Heading extends Vector {}

    private final World world =
            new World(new WorldConfigurationBuilder().with(new Flock()).build());
    private final ComponentMapper<Position> positions = world.getMapper(Position.class);
    private final ComponentMapper<Heading> headings = world.getMapper(Heading.class);
    private final Opening opening;
    private final FloatFlocking flocking;
    private final int[] spawned;

    ArtemisSea(Opening opening) {
        this.opening = opening;
        flocking = new FloatFlocking(opening);
        Archetype fish =
                new ArchetypeBuilder().add(Position.class).add(Heading.class).build(world);
        spawned = new int[opening.fishCount()];
        for (int i = 0; i < spawned.length; i++) {
            spawned[i] = world.create(fish);
        }
    }

    /** Every fish's components, for a serialiser. */
    public Vector[] components() {
        return IntStream.of(spawned)
                .boxed()
                .flatMap(id -> Stream.of(positions.get(id), headings.get(id)))
                .toArray(Vector[]::new);
    }

    @Override
    public void rewind() {
        flocking.rewind();
        for (int i = 0; i < spawned.length; i++) {
            opening.place(i, positions.get(spawned[i]), headings.get(spawned[i]));
        }
    }

    @Override
    public void tick() {
        world.process();
    }

    @Override
    public float[] fish() {
        FloatBuffer numbers = FloatBuffer.allocate(opening.fish.length);
        Stream.of(components()).forEach(component -> component.putInto(numbers));
        return numbers.array();
    }

    private final class Flock extends BaseEntitySystem {
        Flock() {
            super(Aspect.all(List.of(Position.class, Heading.class)));
        }

        @Override
        protected void processSystem() {
            IntBag fish = subscription.getEntities();
            group(fish.getData(), fish.size());
            flocking.survey();
            steer(fish.getData(), fish.size());
            flocking.finish();
        }

        private void group(int[] ids, int count) {
            for (int i = 0; i < count; i++) {
                flocking.group(i, positions.get(ids[i]), headings.get(ids[i]));
            }
        }

        private void steer(int[] ids, int count) {
            for (int i = 0; i < count; i++) {
                flocking.steer(i, positions.get(ids[i]), headings.get(ids[i]));
            }
        }
    }
}
