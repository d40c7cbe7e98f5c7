package dev.shoal.link;

/** The way to a relay. A match dials again by itself when it loses its link. */
@FunctionalInterface
public interface Dialer {
    /** Returns at once. A connection that cannot be made gives a link that is not open, now or later. */
    ClientLink dial();
}
