package dev.shoal.fighter.simulation;

import dev.shoal.collision.Space;
import dev.shoal.fighter.schema.BodyMut;
import dev.shoal.fighter.schema.BodyView;
import dev.shoal.fighter.schema.FighterMut;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.HeldView;
import dev.shoal.fighter.schema.IntentView;
import dev.shoal.fighter.schema.MotionMut;
import dev.shoal.fighter.schema.MotionView;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.schema.StruckView;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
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
@StateMachine(components = {Fighters.Hitbox.class, Fighters.Invulnerable.class, Stage.Motion.class})
public final class Moves {
    private Moves() {}

    @LocalTime
    static Tick time(FighterView fighter, Tick tick) {
        return fighter.clock().of(tick);
    }

    @Condition
    static boolean grounded(MotionView motion) {
        return motion.grounded();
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
    static boolean offStage(BodyView body, Stage.Rules rules) {
        return Bout.isOut(body.at(), rules);
    }

    @Condition
    static boolean hasLives(FighterView fighter) {
        return fighter.lives() > 0;
    }

    /** Moves a share of the way from the present speed to the one that the pad asks for. */
    @Action
    static void steer(MotionMut motion, IntentView intent, Fix speed, Fix grip) {
        Vec2 velocity = motion.velocity();
        motion.velocity(Vec2.of(
                velocity.x().plus(speed.times(intent.x()).minus(velocity.x()).times(grip)), velocity.y()));
        motion.drops(intent.y() < 0);
    }

    @Action
    static void face(FighterMut fighter, IntentView intent) {
        fighter.facing(intent.x() == 0 ? fighter.facing() : intent.x());
    }

    /** Sets the velocity, forwards and up. */
    @Action
    static void leap(MotionMut motion, FighterView fighter, Vec2 velocity) {
        motion.velocity(Vec2.of(motion.velocity().x().plus(velocity.x().times(fighter.facing())), velocity.y()));
        motion.grounded(false);
    }

    @Action
    static void airJump(FighterMut fighter, boolean left) {
        fighter.airJump(left);
    }

    @Action
    static void reel(Entity entity, MotionMut motion, StruckView struck, Changes changes) {
        motion.set(new Stage.Motion(struck.velocity(), false, false));
        changes.remove(entity, Fighters.Struck.class);
    }

    @Action
    static void pickUp(
            Entity entity, BodyView body, Space<Vec2> space, Lookup<HeldView> held, Changes changes, Fix reach) {
        Items.pickUp(entity, space.within(body.at(), reach, Stage.ITEMS), held, changes);
    }

    /** Forwards and up. */
    @Action
    static void hurl(Entity entity, FighterView fighter, Relations relations, Changes changes, Vec2 velocity) {
        relations
                .children(entity)
                .forEach(item ->
                        Items.hurl(item, entity, Vec2.of(velocity.x().times(fighter.facing()), velocity.y()), changes));
    }

    @Action
    static void loseLife(FighterMut fighter) {
        fighter.lives(fighter.lives() - 1);
    }

    @Action
    static void respawn(
            Entity entity, FighterMut fighter, BodyMut body, MotionMut motion, Stage.Rules rules, Changes changes) {
        fighter.damage(0);
        body.at(rules.spawns().get(fighter.seat()));
        motion.velocity(Vec2.ZERO);
        changes.remove(entity, Fighters.Struck.class);
    }
}
