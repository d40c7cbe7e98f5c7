package dev.shoal.runtime;

import org.jspecify.annotations.Nullable;

/** Calls one system's methods. The processor writes a subclass for each system, and a world makes one per thread. */
public abstract class Routine {
    /** What {@link #before} returns to go on with no record. */
    protected static final Object PROCEED = new Object();

    protected Routine() {}

    protected void start() {}

    /** Returns the tick's constants, or null to skip the rest of the system. */
    protected @Nullable Object before() {
        return PROCEED;
    }

    /** Runs once, or once for the chunk at which the loop stands. */
    protected void body(Object constants) {}

    protected void after(Object constants) {}
}
