package dev.shoal.world;

/** Every seat's {@code @Input}. Seats count from zero. */
public interface Inputs<T> {
    int seats();

    T current(int seat);

    /** The input of the tick before; all zeros in the first. */
    T previous(int seat);

    SeatStatus status(int seat);
}
