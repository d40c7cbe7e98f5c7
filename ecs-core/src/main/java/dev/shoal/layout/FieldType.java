package dev.shoal.layout;

/** What a field holds. */
public sealed interface FieldType permits LeafType, StructType {
    /** Folds every name and type in here into a running hash. */
    long foldInto(long hash);
}
