package dev.shoal.world;

/** The {@code @Signal}s of one type that were sent since this system's last turn, oldest first. */
public interface Inbox<T> extends Iterable<T> {
    /** The number of signals. */
    int size();

    /** Counts from zero, in the order in which they were sent. */
    T get(int index);

    /** The tick in which a signal was sent. */
    long tick(int index);

    /** The simple name of the system that sent a signal. */
    String sender(int index);
}
