package dev.shoal.layout;

/** A run of elements in the world's heap. Its one cell is a handle, which is zero while the run is empty. */
public sealed interface HeapType extends FieldType permits CollectionType, GridType, StringType {
    /** The most cells that the elements of one collection or grid may have together. */
    int MAX_CELLS = 1 << 24;

    FieldType element();
}
