package dev.shoal.physics.step;

/**
 * A constraint that acts as a damped spring (Catto, "Soft Constraints", GDC 2011). An iteration adds the impulse
 * {@code -mass * (1 - give) * (velocity + rate * error) - give * accumulated}.
 */
public final class Softness {
    /** How much of its error it mends in a second. */
    public double rate;

    /** From zero for a rigid constraint, to one for none at all. */
    public double give;

    public void set(double hertz, double damping, double seconds) {
        double omega = 2 * Math.PI * hertz;
        double span = 2 * damping + seconds * omega;
        rate = span == 0 ? 0 : omega / span;
        give = 1 / (1 + seconds * omega * span);
    }
}
