package dev.shoal.physics.broadphase;

import org.jspecify.annotations.Nullable;

/**
 * A dynamic bounding volume hierarchy (Catto, "Dynamic Bounding Volume Hierarchies", GDC 2019). A new leaf goes down to the
 * child that grows least, and AVL rotations bound the height. Any thread may query it while none changes it.
 */
public final class BoxTree {
    private @Nullable Node root;

    /** Branches that are out of use, linked by their parents. */
    private @Nullable Node spare;

    static final class Node extends Box {
        /** Negative for a branch. */
        final int id;

        @Nullable
        Node parent;

        /** A leaf is its own child. */
        Node left = this;

        Node right = this;
        int height;

        Node(int id) {
            this.id = id;
        }
    }

    /** Adds the ids of the leaves that overlap a box to a list, in no defined order. */
    public void query(Box box, IntList into) {
        if (root != null && root.overlaps(box)) {
            query(root, box, into);
        }
    }

    void insert(Node leaf) {
        Node sibling = root;
        if (sibling == null) {
            leaf.parent = null;
            root = leaf;
            return;
        }
        while (sibling.height > 0) {
            sibling = cost(sibling.left, leaf) <= cost(sibling.right, leaf) ? sibling.left : sibling.right;
        }
        Node branch = spare == null ? new Node(-1) : spare;
        spare = branch.parent;
        replace(sibling, branch);
        join(branch, sibling, leaf);
        mendFrom(branch.parent);
    }

    void remove(Node leaf) {
        Node branch = leaf.parent;
        if (branch == null) {
            root = null;
            return;
        }
        replace(branch, branch.left.equals(leaf) ? branch.right : branch.left);
        mendFrom(branch.parent);
        branch.parent = spare;
        spare = branch;
    }

    private static void query(Node node, Box box, IntList into) {
        if (node.height == 0) {
            into.add(node.id);
            return;
        }
        if (node.left.overlaps(box)) {
            query(node.left, box, into);
        }
        if (node.right.overlaps(box)) {
            query(node.right, box, into);
        }
    }

    /** How much a subtree would grow. Of two that need not, the smaller is cheaper. */
    private static double cost(Node subtree, Node leaf) {
        return subtree.girthWith(leaf) - 0.9 * subtree.girth();
    }

    private void mendFrom(@Nullable Node lowest) {
        for (Node node = lowest; node != null; node = node.parent) {
            Node tall = node.left.height > node.right.height ? node.left : node.right;
            Node low = tall.equals(node.left) ? node.right : node.left;
            if (tall.height - low.height <= 1) {
                join(node, node.left, node.right);
                continue;
            }
            boolean leftRises = tall.left.height == tall.right.height
                    ? low.girthWith(tall.left) > low.girthWith(tall.right)
                    : tall.left.height > tall.right.height;
            Node risen = leftRises ? tall.left : tall.right;
            join(tall, low, leftRises ? tall.right : tall.left);
            join(node, tall, risen);
        }
    }

    private void replace(Node old, Node next) {
        Node parent = old.parent;
        next.parent = parent;
        if (parent == null) {
            root = next;
        } else if (parent.left.equals(old)) {
            parent.left = next;
        } else {
            parent.right = next;
        }
    }

    private static void join(Node branch, Node left, Node right) {
        branch.left = left;
        branch.right = right;
        left.parent = branch;
        right.parent = branch;
        branch.height = 1 + Math.max(left.height, right.height);
        branch.cover(left, right);
    }
}
