package dev.shoal.world;

/** Hears how long each system took. It is called on the stepping thread, and must not use the world. */
@FunctionalInterface
public interface SystemTimer {
    /** Called after each system that ran in a tick. */
    void ran(Class<?> system, long nanos);
}
