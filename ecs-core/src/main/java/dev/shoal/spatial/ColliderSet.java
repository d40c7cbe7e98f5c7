package dev.shoal.spatial;

import dev.shoal.extension.Geometry;
import dev.shoal.geometry.Frames;
import dev.shoal.geometry.Hulls;
import dev.shoal.geometry.NarrowPhase;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The colliders of one component, and the tree over them. Once it is filled, any thread may read it. */
public final class ColliderSet {
    /** The most bodies in a set. A body's number must fit in one long with its Morton code. */
    public static final int MAX_COUNT = 1 << MortonOrder.NUMBER_BITS;

    private static final int BYTES_EACH = 400;

    final Class<?> component;
    final BoundingVolumeHierarchy tree = new BoundingVolumeHierarchy();
    int count;
    long[] entities = new long[0];
    int[] layers = new int[0];
    int[] masks = new int[0];
    boolean[] triggers = new boolean[0];

    /** Three coordinates for each body. */
    double[] positions = new double[0];

    int[] hullStarts = new int[0];
    double[] hulls = new double[0];

    /** Six coordinates for each body's box, as in {@link BoundingVolumeHierarchy}. */
    double[] boxes = new double[0];

    /** Null for a body whose hull is its form. */
    @Nullable
    Geometry[] geometries = new Geometry[0];

    private final double[] ownBox = new double[BoundingVolumeHierarchy.BOX];

    private final NarrowPhase narrowPhase;
    private final int axes;
    private int hullsEnd;

    public Class<?> component() {
        return component;
    }

    public ColliderSet(Class<?> component, Dimension<?> axes) {
        this.component = component;
        this.narrowPhase = axes.newNarrowPhase();
        this.axes = axes.count();
    }

    /**
     * Empties the set and makes room for {@code most} bodies. {@code charge} is told the bytes before they are
     * allocated.
     */
    public void begin(int most, LongConsumer charge) {
        count = 0;
        hullsEnd = 0;
        if (most > entities.length) {
            int capacity = most + most / 4;
            charge.accept((long) BYTES_EACH * (capacity - entities.length));
            entities = new long[capacity];
            layers = new int[capacity];
            masks = new int[capacity];
            triggers = new boolean[capacity];
            positions = new double[3 * capacity];
            hullStarts = new int[capacity];
            geometries = new Geometry[capacity];
            hulls = new double[Hulls.MAX_LENGTH * capacity];
            boxes = new double[BoundingVolumeHierarchy.BOX * capacity];
        }
    }

    /** The array in which the next body's hull goes, at {@link #nextHull}. */
    public double[] hulls() {
        return hulls;
    }

    public int nextHull() {
        return hullsEnd;
    }

    /** Adds the body whose hull has just been written. */
    public void add(
            long entity,
            int layerBits,
            int mask,
            boolean trigger,
            long x,
            long y,
            long z,
            int hullLength,
            @Nullable Geometry geometry) {
        entities[count] = entity;
        layers[count] = layerBits;
        masks[count] = mask;
        triggers[count] = trigger;
        positions[3 * count] = x * Hulls.STEP;
        positions[3 * count + 1] = y * Hulls.STEP;
        positions[3 * count + 2] = z * Hulls.STEP;
        hullStarts[count] = hullsEnd;
        geometries[count] = geometry;
        if (geometry == null) {
            narrowPhase.bound(hulls, hullsEnd, boxes, BoundingVolumeHierarchy.BOX * count);
        } else {
            geometry.bound(ownBox);
            Frames.boxToWorld(hulls, hullsEnd, ownBox, boxes, BoundingVolumeHierarchy.BOX * count);
        }
        BoundingVolumeHierarchy.shift(boxes, BoundingVolumeHierarchy.BOX * count, positions, 3 * count, Hulls.STEP);
        hullsEnd += hullLength;
        count++;
    }

    public void finish() {
        tree.build(boxes, layers, masks, count, axes);
    }
}
