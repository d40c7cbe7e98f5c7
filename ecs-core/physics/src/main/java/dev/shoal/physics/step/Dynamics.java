package dev.shoal.physics.step;

import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Joint;
import java.util.List;

/**
 * The arithmetic of a step, in one number of dimensions. Threads call the methods that take a constraint or a range at the
 * same time, for different ones. A <i>lane</i> is a contact's or a joint's place in the order in which they are solved.
 */
public interface Dynamics {
    /** The length of a {@linkplain Constraint record}. */
    int recordWords();

    Contact newContact(Fixture a, Fixture b);

    /** The narrow phase: finds a contact's points. Its record of the last step begins at {@code at}, which is negative if it had none. */
    void collide(Contact contact, long[] records, int at, int thread);

    /** Takes in the bodies, and makes room for so many lanes of each kind. */
    void begin(List<Body> bodies, int contacts, int joints);

    void prepare(Contact contact, int lane, int thread);

    void prepare(Joint joint, int lane);

    void integrateVelocities();

    void solveContacts(Pass pass, int fromLane, int toLane, int thread);

    void solveJoints(Pass pass, int fromLane, int toLane, int thread);

    void integratePositions();

    /** Gives a contact its lane's impulses. */
    void finish(Contact contact, int lane, int thread);

    /** Also finds whether the joint is {@link Joint#broken}. */
    void finish(Joint joint, int lane, int thread);

    /** Moves a body to where the solver has taken it, unless it meets something on the way. Returns whether it was nearly still. */
    boolean move(Body body);
}
