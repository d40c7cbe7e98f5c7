package dev.shoal.hosting;

import dev.shoal.extension.Host;
import dev.shoal.layout.StructType;
import java.util.List;

/** The host of collision and navigation, whose state has the layouts of the first release and so cannot be arrays. */
public interface BuiltInHost extends Host {
    /**
     * Declares a record of numbers and lists, under the name of its shape.
     *
     * @param rank orders such records in the checksum and in saves, from 1
     * @param replicated whether thin clients get it
     */
    StateRecord record(StructType shape, int rank, boolean replicated);

    /** See {@code TickInput.withViewLag}. */
    int viewLagTicks(int seat);

    /** What a component's {@code @Rewindable} says, or zero. */
    int rewindMillis(Class<?> component);

    /** Those of all extensions. The list is complete once all are installed. */
    List<Reshaping> reshapings();
}
