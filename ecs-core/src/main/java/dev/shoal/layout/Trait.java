package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.List;

/** What a declaration asks of the world, beyond storing its fields. */
public sealed interface Trait {
    /** See {@code @Relation} and {@code @Parent}. */
    record Relation(String field, boolean destroys, boolean parent) implements Trait {}

    /** See {@code @Transform}. */
    record Transform(int axes) implements Trait {}

    /** A field that is an {@code Offset2} or an {@code Offset3}. */
    record Offset(String field, int axes) implements Trait {}

    /** See {@code @Disabling}. */
    record Disabling() implements Trait {}

    /** See {@code @Result}. */
    record Result() implements Trait {}

    /** See {@code @Rewindable}. */
    record Rewindable(int millis) implements Trait {}

    /** See {@code @InOldSaves}. The owner is the declaration, or a struct within it. */
    record OldValue(String owner, String field, List<String> texts) implements Trait {}

    /** Folds in what can change a later tick. */
    default long foldInto(long hash) {
        return switch (this) {
            case Relation(String field, boolean destroys, boolean parent) ->
                Hash.fold(hash, (parent ? "parent " : "relation ") + field + (destroys ? " destroys" : ""));
            case Transform _ -> Hash.fold(hash, "transform");
            case Offset offset -> Hash.fold(hash, "offset " + offset.field());
            case Disabling _ -> Hash.fold(hash, "disabling");
            case Result _ -> Hash.fold(hash, "result");
            case Rewindable(int millis) -> Hash.fold(hash, "rewindable " + millis);
            case OldValue _ -> hash;
        };
    }
}
