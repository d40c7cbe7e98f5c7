package dev.shoal.view;

/** Each event comes once as predicted, and then once as confirmed or cancelled. That holds in every mode. */
public enum EventStage {
    /** The first news of it: the time for sparks and sounds. */
    PREDICTED,
    /** It happened on every peer. It has the confirmed tick's values, which may differ from those predicted. */
    CONFIRMED,
    /** It did not happen after all. */
    CANCELLED
}
