package dev.shoal.physics.broadphase;

import org.jspecify.annotations.Nullable;

/**
 * What stands for a shape in a tree. Its box is wider than the shape's own, so that a small move changes no tree.
 *
 * <p>The tree's leaf is a copy, and does not refer to it. Otherwise the garbage collector would lay the proxies out in the order of the tree, and not of their slots.
 */
public final class Proxy extends Box {
    final int id;
    /** The ids of at least those proxies that overlap it, in ascending order. A static proxy has none. */
    public final IntList near = new IntList();

    @Nullable
    BoxTree tree;

    /** How many neighbours the scratch limit has been told of. */
    int charged;

    Proxy(int id) {
        this.id = id;
    }

    public boolean isPlaced() {
        return tree != null;
    }
}
