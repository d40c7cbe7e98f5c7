package dev.shoal.world;

/** A world would pass one of the limits in its {@link WorldOptions}. */
public final class MemoryLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** With a text that names the limit. */
    public MemoryLimitException(String message) {
        super(message);
    }
}
