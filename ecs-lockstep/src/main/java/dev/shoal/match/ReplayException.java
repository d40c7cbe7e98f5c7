package dev.shoal.match;

/** A replay cannot be read or played. The message says why. */
public final class ReplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ReplayException(String why) {
        super("Cannot play the replay: " + why);
    }
}
