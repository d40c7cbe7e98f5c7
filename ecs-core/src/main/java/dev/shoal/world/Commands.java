package dev.shoal.world;

/**
 * This tick's {@code @Command}s of one type, in the order given. They come from players, so check what they name: an
 * entity may be gone, or another's.
 */
public interface Commands<T> extends Iterable<Issued<T>> {
    /** The number of commands in this tick. */
    int size();
}
