package dev.shoal.physics.scene;

/**
 * A contact or a joint. Its impulses at the end of a step start the next one (<i>warm starting</i>), so they are state. A <i>record</i>
 * holds them, after a key of two words: a contact's two shapes, or a joint and zero.
 */
public interface Constraint {
    /** The {@linkplain Body#index index} of one of its bodies that is dynamic. */
    int ownerIndex();

    /** How many records it has. They have one key, and follow each other. */
    default int records() {
        return 1;
    }

    /** Writes every word of its records. */
    void save(long[] records, int at);

    /** Takes the impulses of its last record, or none if {@code at} is negative. */
    void restore(long[] records, int at);
}
