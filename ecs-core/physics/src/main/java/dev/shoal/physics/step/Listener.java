package dev.shoal.physics.step;

import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Joint;

/** Hears what a step has brought about. */
public interface Listener {
    /** One side of a contact, which notices the other's layer, is touched. */
    void touched(Contact contact, boolean toA, boolean isNew);

    /** A body that was told of a touch is no longer touched there. */
    void parted(long body, long other);

    void broke(Joint joint);
}
