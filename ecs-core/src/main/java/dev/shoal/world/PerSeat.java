package dev.shoal.world;

/** Every seat's value of a {@code @Setup(perSeat = true)} record. */
public interface PerSeat<T> {
    int seats();

    T of(int seat);
}
