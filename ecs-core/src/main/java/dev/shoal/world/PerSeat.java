package dev.shoal.world;

/** Every seat's value of a {@code @Setup(perSeat = true)} record. */
public interface PerSeat<T> {
    /** The number of seats, which count from zero. */
    int seats();

    /** A seat's value. */
    T of(int seat);
}
