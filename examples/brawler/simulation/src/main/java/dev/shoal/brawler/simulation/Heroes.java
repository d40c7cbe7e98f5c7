package dev.shoal.brawler.simulation;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.BodyMut;
import dev.shoal.brawler.schema.BodyView;
import dev.shoal.brawler.schema.BoostView;
import dev.shoal.brawler.schema.FighterMut;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Fighters.Pad;
import dev.shoal.brawler.schema.GunMut;
import dev.shoal.brawler.schema.MotionMut;
import dev.shoal.brawler.schema.MotionView;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.collision.Space;
import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Each;
import dev.shoal.schema.Job;
import dev.shoal.schema.Maybe;
import dev.shoal.world.Entity;
import dev.shoal.world.Inputs;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.Tick;
import org.jspecify.annotations.Nullable;

/** The systems that move the heroes. One who is down has no {@code Motion}, and so is in neither. */
final class Heroes {
    private Heroes() {}

    /** Takes the player's controls, or a bot's. A player gets the hero back by doing anything. */
    static final class Decide {
        @Each
        static void decide(
                MotionMut motion,
                GunMut gun,
                FighterMut fighter,
                BodyView body,
                Inputs<Pad> pads,
                Space<Vec2> space,
                Rows<Tuning.Hero> heroes,
                Rows<Tuning.Weapon> weapons,
                Tuning.Rules rules,
                Tick tick) {
            int seat = fighter.seat();
            SeatStatus status = seat < pads.seats() ? pads.status(seat) : SeatStatus.ABSENT;
            boolean manned = status != SeatStatus.ABSENT && status != SeatStatus.BOT;
            Pad pad = manned ? pads.current(seat) : Pad.STILL;
            boolean active =
                    manned && (pad.fire() || !pad.move().equals(Vec2.ZERO) || !pad.equals(pads.previous(seat)));
            fighter.quietTicks(active ? 0 : fighter.quietTicks() + 1);
            fighter.bot(!manned || fighter.quietTicks() > tick.ticksIn(rules.idleSeconds()));
            if (fighter.bot()) {
                pad = Brain.think(
                        space,
                        body,
                        fighter,
                        weapons.get(heroes.get(fighter.hero()).weapon()).range(),
                        tick.number());
            }
            motion.set(new Fighters.Motion(pad.move().clampLength(Fix.ONE), pad.fire()));
            if (!pad.aim().equals(Vec2.ZERO)) {
                gun.aim(pad.aim().normalise());
            }
        }
    }

    /** Heroes push each other aside, and slide along the walls. */
    static final class Move {
        @Job
        static void move(
                Entity hero,
                BodyMut body,
                MotionView motion,
                FighterView fighter,
                @Maybe @Nullable BoostView boost,
                Space<Vec2> space,
                Rows<Tuning.Hero> heroes,
                Rows<Tuning.Buff> buffs,
                Tick tick) {
            Fix speed = heroes.get(fighter.hero())
                    .speed()
                    .times(
                            boost == null
                                    ? Fix.ONE
                                    : Fix.ONE.plus(buffs.get(boost.buff()).speed()));
            Vec2 step = motion.move()
                    .times(speed.dividedBy(tick.perSecond()))
                    .plus(space.separation(hero, body.shape(), body.at(), Arena.HEROES));
            body.at(space.slide(hero, body.shape(), body.at(), step, Arena.WALLS));
        }
    }
}
