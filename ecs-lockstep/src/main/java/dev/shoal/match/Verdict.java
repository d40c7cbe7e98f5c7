package dev.shoal.match;

/** Where this peer stands in a desync. */
public enum Verdict {
    /** The referee or the majority agrees with it. */
    RIGHT,
    /** It was outvoted, and gets a snapshot. */
    ODD,
    /** No side has more than half. Nobody is restored, and nothing more is compared. */
    TIE
}
