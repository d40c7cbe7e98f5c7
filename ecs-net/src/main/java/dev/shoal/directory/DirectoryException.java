package dev.shoal.directory;

import org.jspecify.annotations.Nullable;

/** The directory cannot be reached. What was asked of it may or may not have happened. */
public final class DirectoryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** For an implementation of {@link Directory} to throw. */
    public DirectoryException(String why, @Nullable Throwable cause) {
        super(why, cause);
    }
}
