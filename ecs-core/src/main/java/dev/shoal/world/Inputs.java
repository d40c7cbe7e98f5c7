package dev.shoal.world;

/** Every seat's {@code @Input}. */
public interface Inputs<T> extends Seats {
    /** A seat's input in this tick. */
    T current(int seat);

    /** The input of the tick before; all zeros in the first. */
    T previous(int seat);
}
