package dev.shoal.bench.boids;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import java.nio.FloatBuffer;

final class AshleySea implements Sea {
    static final class Position extends PlainXyz implements Component {}

    static final class Heading extends PlainXyz implements Component {}

    private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
    private static final ComponentMapper<Heading> HEADINGS = ComponentMapper.getFor(Heading.class);

    private final Engine engine = new Engine();

    @SuppressWarnings("unchecked") // Ashley's varargs.
    private final ImmutableArray<Entity> all =
            engine.getEntitiesFor(Family.all(Position.class, Heading.class).get());

    private final Opening opening;
    private final FloatFlocking flocking;

    AshleySea(Opening opening) {
        this.opening = opening;
        flocking = new FloatFlocking(opening);
        for (int i = 0; i < opening.fishCount(); i++) {
            engine.addEntity(new Entity().add(new Position()).add(new Heading()));
        }
    }

    @Override
    public void rewind() {
        flocking.rewind();
        for (int i = 0; i < all.size(); i++) {
            opening.place(i, POSITIONS.get(all.get(i)), HEADINGS.get(all.get(i)));
        }
    }

    @Override
    public void tick() {
        group();
        flocking.survey();
        steer();
        flocking.finish();
    }

    @Override
    public float[] fish() {
        FloatBuffer numbers = FloatBuffer.allocate(opening.fish.length);
        for (Entity fish : all) {
            POSITIONS.get(fish).putInto(numbers);
            HEADINGS.get(fish).putInto(numbers);
        }
        return numbers.array();
    }

    private void group() {
        for (int i = 0; i < all.size(); i++) {
            flocking.group(i, POSITIONS.get(all.get(i)), HEADINGS.get(all.get(i)));
        }
    }

    private void steer() {
        for (int i = 0; i < all.size(); i++) {
            flocking.steer(i, POSITIONS.get(all.get(i)), HEADINGS.get(all.get(i)));
        }
    }
}
