package dev.shoal.message;

import org.jspecify.annotations.Nullable;

/** Takes the messages for one address, in order and one at a time. Implement a generated one, such as {@code TradeMessages.Handler}. */
@FunctionalInterface
public interface Handler {
    /** Takes none. */
    Handler NONE = (message, _) -> {
        throw MessageException.unhandled(message);
    };

    /**
     * Returns the reply to a request, or null for a notice. It may block. The text of a {@link MessageException} reaches the
     * sender of a request, and any other exception is only logged.
     */
    @Nullable
    Object handle(Object message, Address from);
}
