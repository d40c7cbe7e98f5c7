package dev.shoal.replication;

/** Chooses how precisely one client gets each value. */
public interface Disclosure {
    /** For a client that predicts nothing. */
    Disclosure DECLARED = (_, _) -> Precision.DECLARED;

    /** The entity is zero for a singleton. */
    Precision of(long entity, int type);

    /** Whether a visible entity's row is written at all. */
    default boolean includes(long entity) {
        return true;
    }
}
