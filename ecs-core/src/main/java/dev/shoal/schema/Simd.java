package dev.shoal.schema;

/** Whether a {@link Job} over single entities is compiled to lanes. No choice changes a result. */
public enum Simd {
    /** If its body allows. {@code World.jobPaths} says what was done. */
    AUTO,

    /** As {@link #AUTO}, but a body that does not allow it is a compile error. */
    REQUIRED,

    /** The method is called for each entity, as a debugger or a coverage tool needs. */
    OFF
}
