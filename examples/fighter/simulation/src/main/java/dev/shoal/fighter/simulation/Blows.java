package dev.shoal.fighter.simulation;

import dev.shoal.collision.Hit;
import dev.shoal.collision.Space;
import dev.shoal.fighter.schema.FighterMut;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Fighters.Hurt;
import dev.shoal.fighter.schema.HitboxMut;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Character2Mut;
import dev.shoal.physics2d.Push2;
import dev.shoal.schema.Each;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Inbox;
import dev.shoal.world.Lookup;
import dev.shoal.world.Outbox;
import dev.shoal.world.Tick;
import java.util.List;

/** The systems by which fighters hurt each other. */
final class Blows {
    private Blows() {}

    static final class Strike {
        @Each
        static void strike(
                Entity attacker,
                HitboxMut hitbox,
                Body2View body,
                FighterView fighter,
                Space<Vec2> space,
                Outbox<Hurt> hurts,
                Outbox<Push2> pushes) {
            Vec2 centre = body.at()
                    .plus(Vec2.of(
                            hitbox.at().x().times(fighter.facing()), hitbox.at().y()));
            for (Hit<Vec2> hit : space.within(centre, hitbox.radius(), Stage.PROPS)) {
                if (!hitbox.struck().contains(hit.entity())) {
                    hitbox.struck().add(hit.entity());
                    pushes.send(Push2.impulse(
                                    hit.entity(),
                                    hitbox.launch().withX(hitbox.launch().x().times(fighter.facing())))
                            .at(hit.point()));
                }
            }
            for (Hit<Vec2> hit : space.within(centre, hitbox.radius(), Stage.FIGHTERS)) {
                if (!hit.entity().equals(attacker) && !hitbox.struck().contains(hit.entity())) {
                    hitbox.struck().add(hit.entity());
                    hurts.send(new Hurt(
                            hit.entity(),
                            attacker,
                            new Fighters.Blow(hitbox.damage(), hitbox.launch()),
                            fighter.facing()));
                }
            }
        }
    }

    /** Both fighters freeze for a moment, and the harder the blow the longer. */
    static final class Suffer {
        /** The damage at which a blow throws twice as far. */
        private static final int DOUBLING_DAMAGE = 60;

        @PerTick
        static void suffer(
                Inbox<Hurt> hurts,
                Lookup<FighterMut> fighters,
                Lookup<Character2Mut> characters,
                Lookup<Body2View> bodies,
                Entities entities,
                Tick tick,
                Changes changes,
                Events<Fighters.Impact> impacts) {
            for (Hurt hurt : hurts) {
                if (entities.has(hurt.victim(), Fighters.Invulnerable.class)) {
                    continue;
                }
                FighterMut victim = fighters.get(hurt.victim());
                victim.damage(victim.damage() + hurt.blow().damage());
                Vec2 launch = hurt.blow().launch().times(Fix.ratio(DOUBLING_DAMAGE + victim.damage(), DOUBLING_DAMAGE));
                changes.add(
                        hurt.victim(), new Fighters.Struck(Vec2.of(launch.x().times(hurt.direction()), launch.y())));
                impacts.emitFor(
                        hurt.victim(),
                        new Fighters.Impact(
                                bodies.get(hurt.victim()).at(), hurt.blow().damage()));
                for (Entity entity : List.of(hurt.victim(), hurt.by())) {
                    Character2Mut fighter = characters.find(entity);
                    if (fighter != null) {
                        fighter.clock(
                                fighter.clock().frozenFor(tick, 2 + hurt.blow().damage() / 2));
                    }
                }
            }
        }
    }
}
