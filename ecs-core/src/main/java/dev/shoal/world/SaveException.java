package dev.shoal.world;

/** A save is damaged, foreign, too new or too large, or would lose data. No world was changed. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    /** Takes what follows "This save cannot be loaded: ". */
    public SaveException(String reason) {
        super("This save cannot be loaded: " + reason);
        this.reason = reason;
    }

    /** The message without its opening. */
    public String reason() {
        return reason;
    }
}
