package dev.shoal.machine;

import dev.shoal.schema.Length;
import dev.shoal.schema.Struct;

/** The innermost state at the end of a transition, and the world's tick then. */
@Struct
public record Arrival(
        long tick, @Length(StateRow.MAX_NAME_BYTES) String state) {}
