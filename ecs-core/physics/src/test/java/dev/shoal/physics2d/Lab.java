package dev.shoal.physics2d;

import dev.shoal.collision.Contact;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.JointBroke;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Inbox;
import dev.shoal.world.Outbox;

/** A game that has nothing but physics, and shows its signals as events. */
@Game(
        ticksPerSecond = 60,
        extensions = Physics2.class,
        systems = {Lab.Shoving.class, Physics2.Step.class, Lab.Listening.class})
final class Lab {
    /** Becomes a push in the next tick, and a force in every tick. */
    @Component
    record Shove(Vec2 linear, Fix angular, boolean sudden, boolean offCentre, Vec2 point) {}

    @Event
    record Heard(
            Entity entity, Entity other, Contact.Stage stage, Vec2 normal, Vec2 point, Vec2 secondPoint, Fix impulse) {}

    @Event
    record Broke(Entity joint) {}

    @Event
    record Sensed(Entity other, Contact.Stage stage) {}

    private Lab() {}

    static final class Shoving {
        @Each
        static void shove(Entity entity, ShoveView shove, Outbox<Push2> pushes, Changes changes) {
            pushes.send(new Push2(
                    entity, shove.linear(), shove.angular(), shove.sudden(), shove.offCentre(), shove.point()));
            if (shove.sudden()) {
                changes.remove(entity, Shove.class);
            }
        }
    }

    static final class Listening {
        @PerTick
        static void listen(
                Inbox<Collision2> collisions,
                Inbox<JointBroke> breaks,
                Inbox<Contact<Vec2>> contacts,
                Events<Heard> heard,
                Events<Broke> broke,
                Events<Sensed> sensed) {
            for (Collision2 each : collisions) {
                heard.emit(new Heard(
                        each.entity(),
                        each.other(),
                        each.stage(),
                        each.normal(),
                        each.point(),
                        each.secondPoint(),
                        each.impulse()));
            }
            breaks.forEach(each -> broke.emit(new Broke(each.joint())));
            contacts.forEach(each -> sensed.emit(new Sensed(each.other(), each.stage())));
        }
    }
}
