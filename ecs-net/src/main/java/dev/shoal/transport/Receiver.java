package dev.shoal.transport;

/** Hears what comes over a {@link ChannelLink}, never from within a call of that link. */
public interface Receiver {
    void message(byte[] bytes, boolean datagram);

    /** The other end broke a limit of the transport. Nothing more is read. */
    void refused(String why);

    void closed();
}
