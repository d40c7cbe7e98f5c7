package dev.shoal.fighter.simulation;

import dev.shoal.collision.Space;
import dev.shoal.fighter.schema.FighterMut;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.IntentView;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.schema.StruckView;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics2d.Body2Mut;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Character2Mut;
import dev.shoal.physics2d.Character2View;
import dev.shoal.schema.Action;
import dev.shoal.schema.Condition;
import dev.shoal.schema.LocalTime;
import dev.shoal.schema.StateMachine;
import dev.shoal.world.Changes;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import dev.shoal.world.Tick;

/** The words of moves.csv, which says what a fighter does when. */
@StateMachine(components = {Fighters.Hitbox.class, Fighters.Invulnerable.class, Kinematic.class})
public final class Moves {
    private Moves() {}

    @LocalTime
    static Tick time(Character2View character, Tick tick) {
        return character.clock().of(tick);
    }

    @Condition
    static boolean grounded(Character2View character, Body2View body) {
        return character.footing().isGrounded() && body.velocity().y().signum() <= 0;
    }

    @Condition
    static boolean jumps(IntentView intent) {
        return intent.jump();
    }

    @Condition
    static boolean hasAirJump(FighterView fighter) {
        return fighter.airJump();
    }

    @Condition
    static boolean attacks(IntentView intent) {
        return intent.attack();
    }

    @Condition
    static boolean grabs(IntentView intent) {
        return intent.grab();
    }

    @Condition
    static boolean up(IntentView intent) {
        return intent.y() > 0;
    }

    @Condition
    static boolean sideways(IntentView intent) {
        return intent.x() != 0;
    }

    @Condition
    static boolean holding(Entity entity, Relations relations) {
        return !relations.children(entity).isEmpty();
    }

    @Condition
    static boolean struck(Entity entity, Entities entities) {
        return entities.has(entity, Fighters.Struck.class);
    }

    @Condition
    static boolean offStage(Body2View body, Stage.Rules rules) {
        return Bout.isOut(body.at(), rules);
    }

    @Condition
    static boolean hasLives(FighterView fighter) {
        return fighter.lives() > 0;
    }

    /** Moves a share of the way from the present speed to the one that the pad asks for. */
    @Action
    static void steer(Body2Mut body, Character2Mut character, IntentView intent, Fix speed, Fix grip) {
        Vec2 velocity = body.velocity();
        body.velocity(Vec2.of(
                velocity.x().plus(speed.times(intent.x()).minus(velocity.x()).times(grip)), velocity.y()));
        character.dropping(intent.y() < 0);
    }

    @Action
    static void face(FighterMut fighter, IntentView intent) {
        fighter.facing(intent.x() == 0 ? fighter.facing() : intent.x());
    }

    /** Sets the velocity, forwards and up. */
    @Action
    static void leap(Body2Mut body, FighterView fighter, Vec2 velocity) {
        body.velocity(Vec2.of(body.velocity().x().plus(velocity.x().times(fighter.facing())), velocity.y()));
    }

    @Action
    static void airJump(FighterMut fighter, boolean left) {
        fighter.airJump(left);
    }

    @Action
    static void reel(Entity entity, Body2Mut body, StruckView struck, Changes changes) {
        body.velocity(struck.velocity());
        changes.remove(entity, Fighters.Struck.class);
    }

    @Action
    static void pickUp(
            Entity entity, Body2View body, Space<Vec2> space, Entities entities, Changes changes, Fix reach) {
        Items.pickUp(entity, space.within(body.at(), reach, Stage.ITEMS), entities, changes);
    }

    /** Forwards and up. */
    @Action
    static void hurl(
            Entity entity,
            FighterView fighter,
            Relations relations,
            Lookup<Body2Mut> bodies,
            Changes changes,
            Vec2 velocity) {
        relations
                .children(entity)
                .forEach(item -> Items.hurl(
                        item,
                        bodies.get(item),
                        entity,
                        Vec2.of(velocity.x().times(fighter.facing()), velocity.y()),
                        changes));
    }

    @Action
    static void loseLife(FighterMut fighter, Body2Mut body) {
        body.velocity(Vec2.ZERO);
        fighter.lives(fighter.lives() - 1);
    }

    @Action
    static void respawn(Entity entity, FighterMut fighter, Body2Mut body, Stage.Rules rules, Changes changes) {
        fighter.damage(0);
        body.at(rules.spawns().get(fighter.seat()));
        body.velocity(Vec2.ZERO);
        changes.remove(entity, Fighters.Struck.class);
    }
}
