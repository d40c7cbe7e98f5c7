package dev.shoal.data;

import org.jspecify.annotations.Nullable;

/** A game's data cannot be read: it is missing, damaged, wrong, or was baked for other declarations. */
public final class DataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** With a text that names the file and the cause. */
    public DataException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
