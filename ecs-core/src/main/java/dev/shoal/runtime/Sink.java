package dev.shoal.runtime;

/** Takes changes and events that are already checked. Each method consumes the value's words. */
sealed interface Sink permits Editor, JobQueue {
    /** Returns the entity, or zero if it has no handle yet. */
    long spawn(long cause, Schema.Entry type, Words value);

    void destroy(long entity, long place);

    void add(long entity, long place, Schema.Entry type, Words value);

    void remove(long entity, long place, Schema.Entry type);

    void setEnabled(int system, boolean enabled);

    void emit(long cause, Schema.Entry type, Words value);
}
