package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.BittenView;
import dev.shoal.boids.schema.PlayerMut;
import dev.shoal.boids.schema.PositionMut;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.ScoreMut;
import dev.shoal.boids.schema.Sharks.FishEaten;
import dev.shoal.boids.schema.Shoals.Bitten;
import dev.shoal.boids.schema.Shoals.Sinking;
import dev.shoal.boids.schema.SinkingMut;
import dev.shoal.boids.schema.SinkingView;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Each;
import dev.shoal.schema.Job;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Lookup;
import dev.shoal.world.Tick;

/** The systems for a fish's end. */
final class Remains {
    private Remains() {}

    /** Scores each bite. Scores are shared, so this is no job. */
    static final class Tally {
        @Each
        static void count(
                Entity fish,
                BittenView bite,
                PositionView position,
                Lookup<PlayerMut> players,
                ScoreMut score,
                Rules rules,
                Tick tick,
                Changes changes,
                Events<FishEaten> events) {
            PlayerMut player = players.get(bite.shark());
            player.score(player.score() + 1);
            score.total(score.total() + 1);
            events.emit(new FishEaten(player.seat(), position.at()));
            changes.remove(fish, Bitten.class);
            changes.add(fish, new Sinking((int) tick.ticksIn(rules.flocking().sinkSeconds())));
        }
    }

    static final class Sink {
        @Job
        static void sink(PositionMut position, SinkingMut sinking, Rules rules, Tick tick) {
            position.at(position.at()
                    .minus(Vec3.UNIT_Y.times(rules.flocking().sinkSpeed().dividedBy(tick.perSecond()))));
            sinking.ticksLeft(sinking.ticksLeft() - 1);
        }
    }

    static final class Vanish {
        @Job
        static void vanish(Entity fish, SinkingView sinking, Changes changes) {
            if (sinking.ticksLeft() <= 0) {
                changes.destroy(fish);
            }
        }
    }
}
