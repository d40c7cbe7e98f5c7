package dev.shoal.world;

/** What stands behind a seat's input in one tick. */
public enum SeatStatus {
    /** A player gave it. */
    PRESENT,
    /** The player's own came too late, and this stands in for it. */
    MISSING,
    /** Nobody is in the seat. */
    ABSENT
}
