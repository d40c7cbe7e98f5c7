package dev.shoal.message;

/** Why a request has no reply. */
public final class MessageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    /** New reasons are only ever added at the end. */
    public enum Reason {
        /** The handler said no. */
        REFUSED,
        /** No reply came in time. It may have been handled. */
        TIMED_OUT,
        /** The player is offline, the room is gone, or the way there is down. It may have been handled. */
        UNREACHABLE,
        /** The other build has no such type or handler, or cannot hold the value. */
        NOT_UNDERSTOOD,
        /** The sender is too fast, or too many messages wait. It was not handled. */
        BUSY,
        /** The handler threw something else. */
        FAILED
    }

    /** A refusal, for a handler to throw. */
    public MessageException(String why) {
        this(Reason.REFUSED, why);
    }

    /** With a reason other than a refusal. */
    public MessageException(Reason reason, String why) {
        super(why);
        this.reason = reason;
    }

    /** What a generated handler throws unless its method is overridden. */
    public static MessageException unhandled(Object message) {
        return new MessageException(
                Reason.NOT_UNDERSTOOD,
                "Nothing there handles " + message.getClass().getSimpleName());
    }

    /** The kind of failure. The message has the detail. */
    public Reason reason() {
        return reason;
    }
}
