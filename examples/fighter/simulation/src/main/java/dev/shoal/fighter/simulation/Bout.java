package dev.shoal.fighter.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.data.Prefab;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Character2;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Events;
import dev.shoal.world.Query;
import dev.shoal.world.Seats;
import java.util.List;

/** The start and the end of a match. */
final class Bout {
    private static final Shape2 FIGHTER = Shape2.box(Vec2.of(Fix.parse("0.45"), Fix.parse("0.8")));

    private Bout() {}

    static boolean isOut(Vec2 at, Stage.Rules rules) {
        return at.x().abs().isGreaterThan(rules.bounds().x())
                || at.y().abs().isGreaterThan(rules.bounds().y());
    }

    static final class Open {
        @Start
        static void open(Seats seats, Stage.Rules rules, Changes changes) {
            for (int seat = 0; seat < seats.seats(); seat++) {
                Vec2 at = rules.spawns().get(seat);
                changes.spawnFor(
                        seat,
                        new Prefab(
                                "fighter",
                                null,
                                List.of(
                                        Body2.of(at, FIGHTER).withCollider(Collider.on(Stage.FIGHTERS)),
                                        Character2.DEFAULT,
                                        new CollidesWith(Stage.SOLIDS),
                                        new Fighters.Fighter(
                                                seat, rules.lives(), 0, at.x().signum() < 0 ? 1 : -1, true),
                                        new Fighters.Intent(0, 0, false, false, false),
                                        MovesState.start(),
                                        BotsState.start())));
            }
        }
    }

    static final class Judge {
        @PerTick
        static void judge(Query<FighterView> fighters, Events<Stage.Victory> victory) {
            List<Integer> standing = fighters.stream()
                    .filter(fighter -> fighter.lives() > 0)
                    .map(FighterView::seat)
                    .toList();
            if (standing.size() < Math.min(2, fighters.count())) {
                victory.emit(new Stage.Victory(standing.isEmpty() ? -1 : standing.getFirst()));
            }
        }
    }
}
