package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.Bodies.Position;
import dev.shoal.boids.schema.OrbitView;
import dev.shoal.boids.schema.PositionMut;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Shoals.Circuit;
import dev.shoal.boids.schema.Shoals.Orbit;
import dev.shoal.boids.schema.Shoals.Target;
import dev.shoal.schema.Each;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Tick;
import java.util.List;

/** Moves the targets that the fish follow. */
final class Circle {
    @Start
    static void placeTargets(Rules rules, Tick tick, Changes changes) {
        for (Circuit circuit :
                List.of(rules.start().firstTarget(), rules.start().secondTarget())) {
            changes.spawn(new Target(new Position(circuit.at(tick)), new Orbit(circuit)));
        }
    }

    @Each
    static void move(PositionMut position, OrbitView orbit, Tick tick) {
        position.at(orbit.circuit().at(tick));
    }
}
