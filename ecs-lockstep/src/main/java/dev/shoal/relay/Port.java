package dev.shoal.relay;

/** Where a transport hands one connection's news to a {@link Relay}, on the relay's thread. */
public interface Port {
    /** Takes a message or a datagram. Whatever the bytes are, it does not throw. */
    void receive(byte[] message, long nowNanos);

    /** The connection has ended. */
    void closed(long nowNanos);
}
