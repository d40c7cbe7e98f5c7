package dev.shoal.physics3d;

import dev.shoal.collision.Contact;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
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
        extensions = Physics3.class,
        systems = {Lab.Shoving.class, Physics3.Step.class, Lab.Listening.class})
final class Lab {
    /** Becomes an impulse at a point in the next tick. */
    @Component
    record Shove(Vec3 impulse, Vec3 point) {}

    @Event
    record Heard(Entity entity, Contact.Stage stage, Vec3 normal, Vec3 point, int triangle, Fix impulse) {}

    @Event
    record Broke(Entity joint) {}

    @Event
    record Sensed(Entity other, Contact.Stage stage, Fix depth) {}

    private Lab() {}

    static final class Shoving {
        @Each
        static void shove(Entity entity, ShoveView shove, Outbox<Push3> pushes, Changes changes) {
            pushes.send(Push3.impulse(entity, shove.impulse()).at(shove.point()));
            changes.remove(entity, Shove.class);
        }
    }

    static final class Listening {
        @PerTick
        static void listen(
                Inbox<Collision3> collisions,
                Inbox<JointBroke> breaks,
                Inbox<Contact<Vec3>> contacts,
                Events<Heard> heard,
                Events<Broke> broke,
                Events<Sensed> sensed) {
            collisions.forEach(each -> heard.emit(new Heard(
                    each.entity(), each.stage(), each.normal(), each.point(), each.triangle(), each.impulse())));
            breaks.forEach(each -> broke.emit(new Broke(each.joint())));
            contacts.forEach(each -> sensed.emit(new Sensed(each.other(), each.stage(), each.depth())));
        }
    }
}
