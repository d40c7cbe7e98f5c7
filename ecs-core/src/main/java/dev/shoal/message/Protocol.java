package dev.shoal.message;

/** Some {@code @Message} types, and their bytes. Take one from generated code, as in {@code TradeMessages.PROTOCOL}. */
public interface Protocol {
    /** The most bytes in one message, with the description of its type. */
    int MAX_BYTES = 64 << 10;

    /** Throws {@link IllegalArgumentException} if it is of no type in here, or is too large. */
    byte[] encode(Object message);

    /**
     * Takes any bytes. A field that the sender lacks is zero or empty, and one that this build lacks is skipped.
     *
     * @throws MessageException if they are no message that this build can hold
     */
    Object decode(byte[] bytes);

    /** The types of both. Throws {@link IllegalArgumentException} if two have one name. */
    Protocol and(Protocol other);
}
