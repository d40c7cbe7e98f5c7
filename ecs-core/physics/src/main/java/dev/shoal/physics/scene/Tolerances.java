package dev.shoal.physics.scene;

/** The lengths and speeds by which physics goes, in units and seconds. They suit a unit of about a metre. */
public final class Tolerances {
    /** A gap or an overlap that nobody sees. */
    public static final double SLOP = 0.005;

    /** Shapes this near already have a <i>speculative</i> contact, which lets them close the gap and no more. */
    public static final double SPECULATIVE = 4 * SLOP;

    public static final double MAX_SPEED = 1000;

    /** In radians a second. */
    public static final double MAX_SPIN = 180;

    /** The speed at which overlapping shapes part, at most. */
    public static final double MAX_PUSH_SPEED = 3;

    /** Slower hits do not bounce, so that bouncing ends. */
    public static final double MIN_BOUNCE_SPEED = 1;

    /** An island sleeps once no point of it has been faster than this for {@link #SECONDS_TO_SLEEP}. */
    public static final double SLEEP_SPEED = 0.05;

    public static final double SECONDS_TO_SLEEP = 0.5;

    /** A normal points upwards, as a one-way platform needs, if its cosine with the way up is above this. */
    public static final double UPWARD_COSINE = 0.5;

    private Tolerances() {}
}
