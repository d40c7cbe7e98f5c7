package dev.shoal.bench.boids;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

final class DominionSea implements Sea {
    static final class Position extends PlainXyz {}

    static final class Heading extends PlainXyz {}

    private final Dominion world = Dominion.create();
    private final List<Entity> spawned = new ArrayList<>();
    private final Opening opening;
    private final FloatFlocking flocking;

    DominionSea(Opening opening) {
        this.opening = opening;
        flocking = new FloatFlocking(opening);
        for (int i = 0; i < opening.fishCount(); i++) {
            spawned.add(world.createEntity(new Position(), new Heading()));
        }
    }

    @Override
    public void rewind() {
        flocking.rewind();
        for (int i = 0; i < spawned.size(); i++) {
            opening.place(i, spawned.get(i).get(Position.class), spawned.get(i).get(Heading.class));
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
        for (Entity fish : spawned) {
            fish.get(Position.class).putInto(numbers);
            fish.get(Heading.class).putInto(numbers);
        }
        return numbers.array();
    }

    private void group() {
        int i = 0;
        for (Results.With2<Position, Heading> fish : world.findCompositionsWith(Position.class, Heading.class)) {
            flocking.group(i++, fish.comp1(), fish.comp2());
        }
    }

    private void steer() {
        int i = 0;
        for (Results.With2<Position, Heading> fish : world.findCompositionsWith(Position.class, Heading.class)) {
            flocking.steer(i++, fish.comp1(), fish.comp2());
        }
    }
}
