package dev.shoal.brawler.simulation;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.BodyMut;
import dev.shoal.brawler.schema.BoostView;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.HealthMut;
import dev.shoal.brawler.schema.PickupMut;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.data.Rows;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Each;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Lookup;
import dev.shoal.world.Tick;
import dev.shoal.world.TickTimer;

/** The systems for pickups and the buffs that they give. */
final class Pickups {
    static final Collider WAITING =
            Collider.on(Arena.PICKUPS).noticing(Arena.HEROES).asTrigger();

    private Pickups() {}

    static final class Collect {
        @PerTick
        static void collect(
                Inbox<Contact<Vec2>> contacts,
                Lookup<PickupMut> pickups,
                Lookup<BodyMut> bodies,
                Lookup<HealthMut> healths,
                Lookup<FighterView> fighters,
                Rows<Tuning.Buff> buffs,
                Rows<Tuning.Hero> heroes,
                Tuning.Rules rules,
                Tick tick,
                Changes changes) {
            for (Contact<Vec2> contact : contacts) {
                PickupMut pickup = pickups.find(contact.entity());
                if (contact.stage() == Contact.Stage.ENTER
                        && pickup != null
                        && !pickup.returns().isRunning(tick)) {
                    pickup.returns(TickTimer.after(tick, rules.pickupSeconds()));
                    bodies.get(contact.entity()).collider(Collider.on(0));
                    Tuning.Buff buff = buffs.get(pickup.buff());
                    HealthMut health = healths.get(contact.other());
                    health.points(Math.min(
                            health.points() + buff.heal(),
                            heroes.get(fighters.get(contact.other()).hero()).health()));
                    if (buff.seconds().signum() > 0) {
                        changes.add(
                                contact.other(),
                                new Fighters.Boost(pickup.buff(), TickTimer.after(tick, buff.seconds())));
                    }
                }
            }
        }
    }

    static final class Return {
        @Each
        static void bringBack(PickupMut pickup, BodyMut body, Tick tick) {
            if (pickup.returns().isDue(tick)) {
                pickup.returns(TickTimer.NONE);
                body.collider(WAITING);
            }
        }
    }

    static final class WearOff {
        @Each
        static void end(Entity hero, BoostView boost, Tick tick, Changes changes) {
            if (boost.ends().isDue(tick)) {
                changes.remove(hero, Fighters.Boost.class);
            }
        }
    }
}
