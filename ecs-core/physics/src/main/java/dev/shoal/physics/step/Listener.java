package dev.shoal.physics.step;

import dev.shoal.physics.JointBroke;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Joint;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Outbox;

/** Hears what a step has brought about, and sends the game its signals. */
public abstract class Listener {
    private final Outbox<JointBroke> breaks;
    private final Changes changes;

    protected Listener(Outbox<JointBroke> breaks, Changes changes) {
        this.breaks = breaks;
        this.changes = changes;
    }

    /** One side of a contact, which notices the other's layer, is touched. */
    public abstract void touched(Contact contact, boolean toA, boolean isNew);

    /** A body that was told of a touch is no longer touched there. */
    public abstract void parted(long body, long other);

    final void broke(Joint joint) {
        breaks.send(new JointBroke(new Entity(joint.entity), new Entity(joint.a.entity), new Entity(joint.b.entity)));
        changes.destroy(new Entity(joint.entity));
    }
}
