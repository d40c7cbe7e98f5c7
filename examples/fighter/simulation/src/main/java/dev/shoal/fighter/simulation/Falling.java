package dev.shoal.fighter.simulation;

import dev.shoal.fighter.schema.CrateView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2Mut;
import dev.shoal.schema.Each;
import dev.shoal.schema.Job;
import dev.shoal.schema.With;

/** What happens to those who fall. */
final class Falling {
    private Falling() {}

    static final class Limit {
        @Job
        @With(Fighters.Fighter.class)
        static void limit(Body2Mut body, Stage.Rules rules) {
            body.velocity(body.velocity()
                    .withY(body.velocity().y().max(rules.fastestFall().negate())));
        }
    }

    static final class Return {
        @Each
        static void bringBack(Body2Mut body, CrateView crate, Stage.Rules rules) {
            if (Bout.isOut(body.at(), rules)) {
                body.set(Body2.of(crate.home(), body.shape()).withCollider(body.collider()));
            }
        }
    }
}
