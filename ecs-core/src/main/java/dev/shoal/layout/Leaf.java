package dev.shoal.layout;

/**
 * One little-endian column of a block.
 *
 * @param path the field's name within its declaration, such as {@code at.x}
 * @param offsetBytes where the column starts in its block
 */
public record Leaf(String path, LeafType type, int offsetBytes) {}
