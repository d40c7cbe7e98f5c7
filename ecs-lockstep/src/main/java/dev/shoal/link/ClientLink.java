package dev.shoal.link;

import org.jspecify.annotations.Nullable;

/** A client's end of a connection. It takes messages from the moment it is dialled. */
public interface ClientLink extends Link {
    /** The next message or datagram that has arrived, or null. */
    byte @Nullable [] poll();

    /** False once the connection has failed or ended, and all that arrived has been polled. */
    boolean isOpen();

    /** The lobby's ticket to show on this link. It is empty where there is no lobby. */
    default byte[] ticket() {
        return new byte[0];
    }

    /** The latest thing that went wrong in making the connection, or null. */
    default @Nullable LinkFailure failure() {
        return null;
    }
}
