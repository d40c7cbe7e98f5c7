package dev.shoal.world;

/** The seats of the match, which count from zero. A system of a game that has no {@code @Input} takes this. */
public interface Seats {
    /** The number of seats. */
    int seats();

    /** A seat's status in this tick. */
    SeatStatus status(int seat);

    /** The status of the tick before. A change from or to {@link SeatStatus#ABSENT} is a join or a leave. */
    SeatStatus previousStatus(int seat);
}
