package dev.shoal.message;

/**
 * Marks a {@code @Message} record as one that is answered.
 *
 * @param <R> the {@code @Message} record of its reply
 */
public interface Request<R> {}
