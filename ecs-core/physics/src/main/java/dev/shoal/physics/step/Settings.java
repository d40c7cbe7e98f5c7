package dev.shoal.physics.step;

import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.world.Tick;

/** What holds for a whole step. */
public final class Settings {
    public static final int MAX_SUB_STEPS = 64;

    /** The rate of sub-steps, unless the game chooses their number. */
    private static final int SUB_STEPS_PER_SECOND = 240;

    /** A stiffer spring than a quarter of the rate of sub-steps would be unstable. */
    private static final double HERTZ_PER_SUB_STEP_RATE = 0.25;

    /** With twice this, contacts have too little give for one iteration, and a pyramid of a hundred shakes itself down. */
    private static final double CONTACT_DAMPING = 5;

    private static final double JOINT_DAMPING = 2;

    public final Softness contact = new Softness();
    public final Softness joint = new Softness();
    public double gravityX;
    public double gravityY;
    public double gravityZ;
    public int oneWayLayers;
    public double minBounceSpeed;
    public double seconds;
    public int subSteps;
    public double subSeconds;

    /** Of what sleeping bodies depend on. */
    long hash;

    /** The last two may be zero for their defaults. */
    public void set(
            Tick tick,
            long rawGravityX,
            long rawGravityY,
            long rawGravityZ,
            int oneWay,
            int chosenSubSteps,
            long rawMinBounceSpeed) {
        if (chosenSubSteps < 0 || chosenSubSteps > MAX_SUB_STEPS) {
            throw new IllegalArgumentException(
                    "Physics takes from 0 to " + MAX_SUB_STEPS + " sub-steps, not " + chosenSubSteps);
        }
        gravityX = Words.value(rawGravityX);
        gravityY = Words.value(rawGravityY);
        gravityZ = Words.value(rawGravityZ);
        oneWayLayers = oneWay;
        minBounceSpeed = rawMinBounceSpeed > 0 ? Words.value(rawMinBounceSpeed) : Tolerances.MIN_BOUNCE_SPEED;
        hash = Words.mix(
                Words.mix(Words.mix(Long.rotateLeft(rawGravityZ, Integer.SIZE), rawGravityX), rawGravityY), oneWay);
        // A tick's delta is rounded, and so would let bodies lag behind the clock.
        long rawWhole = Words.raw(1.0 / tick.perSecond());
        seconds = (double) tick.delta().raw() / rawWhole / tick.perSecond();
        subSteps = chosenSubSteps > 0
                ? chosenSubSteps
                : Math.clamp(
                        Math.round(Math.max(seconds, 1.0 / tick.perSecond()) * SUB_STEPS_PER_SECOND), 1, MAX_SUB_STEPS);
        subSeconds = seconds / subSteps;
        double hertz = HERTZ_PER_SUB_STEP_RATE * subSteps / Math.max(seconds, 1.0 / tick.perSecond());
        contact.set(hertz, CONTACT_DAMPING, subSeconds);
        joint.set(hertz, JOINT_DAMPING, subSeconds);
    }

    /**
     * A one-way platform takes up a contact only from above, and only as deep as one step's fall can bring a body.
     *
     * @param upness the cosine between the platform's own up and the normal out of it
     * @param speed how fast any point of the other body may be coming nearer
     */
    public boolean letsThrough(double upness, double speed, double separation, boolean hadPoints) {
        return upness < Tolerances.UPWARD_COSINE
                || (!hadPoints && separation < -(Tolerances.SPECULATIVE + speed * seconds));
    }

    public boolean isOneWay(Fixture fixture) {
        return (fixture.layers & oneWayLayers) != 0;
    }
}
