package dev.shoal.world;

/** What stands behind a seat's input in one tick. */
public enum SeatStatus {
    /** Nobody is in the seat. Every seat is so before the first tick. */
    ABSENT,
    /** A player gave it. */
    PRESENT,
    /** The player's own came too late, and this stands in for it. */
    MISSING,
    /** A player gave it, but has changed nothing for a long time. */
    IDLE,
    /** The game's own systems should play the seat. */
    BOT
}
