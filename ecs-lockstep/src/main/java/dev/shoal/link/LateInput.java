package dev.shoal.link;

/** What a room does when an input misses its deadline. */
public enum LateInput {
    /** It goes on with the seat's held controls, and flags the seat as missing. */
    REPLACE,
    /** It stops the clock for everyone: for each seat up to ten seconds at once, and a tenth of the time in all. */
    WAIT
}
