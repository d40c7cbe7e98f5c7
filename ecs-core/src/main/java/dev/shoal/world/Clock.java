package dev.shoal.world;

import dev.shoal.math.Fix;
import dev.shoal.schema.Struct;

/**
 * A clock that can stop or slow down, for hit-stop and slow motion. Keep one in a singleton or a component. {@link #of} turns a
 * {@link Tick} into the clock's own, which {@link TickTimer}s then follow. It never needs counting down, and a zero field keeps
 * time with the world.
 *
 * <p>Each method takes the tick that the clock runs on, which is the world's or that of another clock.
 *
 * @param frozenAfter with {@code frozenUntil}: it stands still in the ticks after the first, up to and with the second
 * @param ticks its own time, in ticks, at the end of {@code frozenUntil}
 * @param slowness one less its rate
 */
@Struct
public record Clock(long frozenAfter, long frozenUntil, Fix ticks, Fix slowness) {
    /** One that keeps time with the world. */
    public static final Clock REAL_TIME = new Clock(0, 0, Fix.ZERO, Fix.ZERO);

    private static final Fix MAX_RATE = Fix.of(1000);

    /** The tick as this clock has it. The number counts its whole ticks, and the delta is zero while it stands still. */
    public Tick of(Tick now) {
        return new Tick(
                ticksAt(now).floor(),
                now.perSecond(),
                isFrozen(now) ? Fix.ZERO : now.delta().times(rate()));
    }

    /** Whether it stands still in this tick because of {@link #frozenFor}. */
    public boolean isFrozen(Tick now) {
        return now.number() > frozenAfter && now.number() <= frozenUntil;
    }

    /** A copy that stands still for the next so many ticks. Freezes that overlap end with the later one. */
    public Clock frozenFor(Tick now, long count) {
        if (count < 0) {
            throw new IllegalArgumentException("A clock cannot freeze for " + count + " ticks");
        }
        return new Clock(
                isFrozen(now) ? frozenAfter : now.number(),
                Math.max(frozenUntil, Math.addExact(now.number(), count)),
                ticksAt(now),
                slowness);
    }

    /** One for real time, and less for slow motion. */
    public Fix rate() {
        return Fix.ONE.minus(slowness);
    }

    /** A copy that runs at a rate from 0 to 1,000 from now on, or once its freeze has ended. */
    public Clock atRate(Tick now, Fix rate) {
        if (rate.signum() < 0 || rate.isGreaterThan(MAX_RATE)) {
            throw new IllegalArgumentException("A clock's rate is from 0 to 1,000, not " + rate);
        }
        Clock anchored = frozenFor(now, 0);
        return new Clock(anchored.frozenAfter, anchored.frozenUntil, anchored.ticks, Fix.ONE.minus(rate));
    }

    private Fix ticksAt(Tick now) {
        return ticks.plus(rate().times(Math.max(0, now.number() - frozenUntil)));
    }
}
