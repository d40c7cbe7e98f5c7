package dev.shoal.layout;

/** A type that fills one column. In transit its value is a {@code long}, extended by its sign if it has one. */
public sealed interface LeafType extends FieldType permits Scalar, EnumType, RefType {
    int sizeBytes();

    boolean signed();

    /** Whether a word is a value of this type. */
    boolean holds(long word);
}
