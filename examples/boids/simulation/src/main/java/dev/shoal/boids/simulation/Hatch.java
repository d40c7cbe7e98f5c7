package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.Bodies.Heading;
import dev.shoal.boids.schema.Bodies.Position;
import dev.shoal.boids.schema.BroodView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Shoals.Brood;
import dev.shoal.boids.schema.Shoals.Fish;
import dev.shoal.boids.schema.Shoals.Spawner;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Each;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;

/** Each spawner places its fish, heading outward, and is then gone. */
final class Hatch {
    @Start
    static void placeSpawners(Rules rules, Changes changes) {
        Rules.Start start = rules.start();
        changes.spawn(new Spawner(new Position(start.leftSpawner()), new Brood(start.fish() / 2)));
        changes.spawn(new Spawner(new Position(start.rightSpawner()), new Brood(start.fish() - start.fish() / 2)));
    }

    @Each
    static void hatch(
            Entity spawner, PositionView position, BroodView brood, Rules rules, Rng random, Changes changes) {
        for (int i = 0; i < brood.fish(); i++) {
            Vec3 offset = random.inSphere(rules.start().spawnRadius());
            changes.spawn(new Fish(new Position(position.at().plus(offset)), new Heading(offset.normalise())));
        }
        changes.destroy(spawner);
    }
}
