package dev.shoal.physics.step;

/** One visit to every constraint. */
public enum Pass {
    /** Applies the impulses of the last sub-step. */
    WARM_START,
    /** Solves for velocities that also mend the errors in position. */
    SOLVE,
    /** After the bodies have moved, takes the speed that only mended errors away again. */
    RELAX,
    /** After the last sub-step, applies restitution. */
    BOUNCE
}
