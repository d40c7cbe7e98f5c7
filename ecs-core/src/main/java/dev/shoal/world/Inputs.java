package dev.shoal.world;

/** Every seat's {@code @Input}. Seats count from zero. */
public interface Inputs<T> {
    int seats();

    T current(int seat);

    /** The input of the tick before; all zeros in the first. */
    T previous(int seat);

    SeatStatus status(int seat);

    /** The status of the tick before. A change from or to {@link SeatStatus#ABSENT} is a join or a leave. */
    SeatStatus previousStatus(int seat);
}
