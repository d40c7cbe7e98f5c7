package dev.shoal.link;

/** One end of a connection, which a transport provides. No method blocks, and none throws once it is closed. */
public interface Link extends AutoCloseable {
    /** The most bytes in a message. */
    int MAX_MESSAGE_BYTES = 128 << 10;

    /** Sends a message that arrives whole, once and in order. The array never changes afterwards. */
    void send(byte[] message);

    /** Sends a message of up to {@link #datagramBytes} that may be lost, doubled or overtaken. */
    void sendDatagram(byte[] message);

    /** The most bytes in a datagram: at least 1,000, or zero if the link has none. */
    int datagramBytes();

    /** The bytes given to {@link #send} that still wait. Shoal holds back bulk data while there are many. */
    long backlogBytes();

    /** Ends the connection, after the messages sent so far. */
    @Override
    void close();
}
