package dev.shoal.world;

/**
 * How a system's job runs.
 *
 * @param reason for a scalar job, what keeps it from lanes; otherwise nothing
 * @param laneChunks the chunks so far that ran in lanes
 * @param scalarChunks the chunks so far that called the method for each entity. A job in lanes does that for a chunk
 *     with few entities, with a value out of the lanes' range, or in which the method throws.
 */
public record JobPath(Class<?> system, Kind kind, String reason, long laneChunks, long scalarChunks) {
    /** What the processor made of it. */
    public enum Kind {
        /** It was compiled to run on many entities at once. */
        LANES,

        /** It takes columns, and so is called once for each chunk. */
        COLUMNS,

        /** It is called once for each entity. */
        SCALAR
    }
}
