package dev.shoal.navmesh.search;

import java.util.Arrays;

/** The open nodes of a search, in a binary heap. A node is a root with five numbers. One that is better than all others is held beside the heap, since it is mostly the next. */
final class Frontier {
    private static final int NUMBERS = 6;

    /** Of the node that was taken last: its root's number, its edge, and the directions that bound its cone. */
    int root;

    int edge;
    int rightX;
    int rightZ;
    int leftX;
    int leftZ;

    private int[] nodes = new int[64 * NUMBERS];
    private int[] heap = new int[64];
    private double[] keys = new double[64];
    private int size;
    private int used;

    /** The first of the nodes that are out of use, each of which has the next as its root, or -1. */
    private int free = -1;

    private int held = -1;
    private double heldKey;

    void clear() {
        size = 0;
        used = 0;
        free = -1;
        held = -1;
    }

    boolean isEmpty() {
        return size == 0 && held < 0;
    }

    void add(double key, int newRoot, int newEdge, int newRightX, int newRightZ, int newLeftX, int newLeftZ) {
        int at = free >= 0 ? free : NUMBERS * used++;
        if (at == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * at);
            heap = Arrays.copyOf(heap, 2 * heap.length);
            keys = Arrays.copyOf(keys, heap.length);
        }
        free = free >= 0 ? nodes[at] : free;
        nodes[at] = newRoot;
        nodes[at + 1] = newEdge;
        nodes[at + 2] = newRightX;
        nodes[at + 3] = newRightZ;
        nodes[at + 4] = newLeftX;
        nodes[at + 5] = newLeftZ;
        if (held >= 0 ? key >= heldKey : size > 0 && key > keys[0]) {
            push(at, key);
            return;
        } else if (held >= 0) {
            push(held, heldKey);
        }
        held = at;
        heldKey = key;
    }

    /** Takes the node with the least key into the fields. */
    void take() {
        int at = held >= 0 ? held : pop();
        held = -1;
        root = nodes[at];
        edge = nodes[at + 1];
        rightX = nodes[at + 2];
        rightZ = nodes[at + 3];
        leftX = nodes[at + 4];
        leftZ = nodes[at + 5];
        nodes[at] = free;
        free = at;
    }

    private void push(int node, double key) {
        int place = size++;
        for (; place > 0 && keys[(place - 1) / 2] > key; place = (place - 1) / 2) {
            heap[place] = heap[(place - 1) / 2];
            keys[place] = keys[(place - 1) / 2];
        }
        heap[place] = node;
        keys[place] = key;
    }

    private int pop() {
        int first = heap[0];
        int place = 0;
        size--;
        for (int child = 1; child < size; place = child, child = 2 * child + 1) {
            child += child + 1 < size && keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= keys[size]) {
                break;
            }
            heap[place] = heap[child];
            keys[place] = keys[child];
        }
        heap[place] = heap[size];
        keys[place] = keys[size];
        return first;
    }
}
