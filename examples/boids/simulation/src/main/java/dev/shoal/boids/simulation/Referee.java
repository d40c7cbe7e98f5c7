package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.ScoreMut;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;

/** Ends the match when no fish is left or time is up. The highest score wins, and a tie goes to the lower seat. */
final class Referee {
    @PerTick
    static void judge(ScoreMut score, Query<PlayerView> players, Rules rules, Tick tick, Changes changes) {
        if (score.total() < rules.start().fish() && tick.number() < (long) rules.matchSeconds() * tick.perSecond()) {
            return;
        }
        int best = -1;
        for (PlayerView player : players) {
            if (player.score() > best) {
                best = player.score();
                score.winner(player.seat());
            }
        }
        score.over(true);
        changes.setEnabled(Eat.class, false);
        changes.setEnabled(Referee.class, false);
    }
}
