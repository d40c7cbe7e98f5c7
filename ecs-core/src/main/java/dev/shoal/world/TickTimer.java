package dev.shoal.world;

import dev.shoal.math.Fix;

/** The tick at which something is due. It never needs counting down. A zero field holds {@link #NONE}. */
public record TickTimer(long dueTick) {
    /** Neither running nor due. */
    public static final TickTimer NONE = new TickTimer(0);

    /** Due so many ticks after this one, which must be at least one. */
    public static TickTimer after(Tick now, long ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("A timer runs for at least one tick, not " + ticks);
        }
        return new TickTimer(Math.addExact(now.number(), ticks));
    }

    /** Due after the nearest whole number of ticks, and at least one. */
    public static TickTimer after(Tick now, Fix seconds) {
        return after(now, Math.max(1, now.ticksIn(seconds)));
    }

    /** True before its tick, and never for {@link #NONE}. */
    public boolean isRunning(Tick now) {
        return now.number() < dueTick;
    }

    /** True from its tick on. */
    public boolean isDue(Tick now) {
        return dueTick != 0 && now.number() >= dueTick;
    }

    /** Zero unless it is running. */
    public long ticksLeft(Tick now) {
        return Math.max(0, dueTick - now.number());
    }
}
