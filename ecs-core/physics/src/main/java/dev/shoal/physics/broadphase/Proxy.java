package dev.shoal.physics.broadphase;

import org.jspecify.annotations.Nullable;

/** A shape's leaf in a tree. Its box is wider than the shape's own, so that a small move changes no tree. */
public final class Proxy extends BoxTree.Node {
    /** The ids of at least those proxies that overlap it, in ascending order. A static proxy has none. */
    public final IntList near = new IntList();

    @Nullable
    BoxTree tree;

    /** How many neighbours the scratch limit has been told of. */
    int charged;

    Proxy(int id) {
        super(id);
    }

    public boolean isPlaced() {
        return tree != null;
    }
}
