package dev.shoal.relay;

import dev.shoal.link.Cause;

/** Where a transport hands one connection's news to a {@link Relay}, on the relay's thread. */
public interface Port {
    /** Takes a message or a datagram. Whatever the bytes are, it does not throw. */
    void receive(byte[] message, long nowNanos);

    /** Tells the client why, and closes its link: for a limit that the transport keeps. */
    void drop(Cause cause, String detail, long nowNanos);

    /** The connection has ended. */
    void closed(long nowNanos);
}
