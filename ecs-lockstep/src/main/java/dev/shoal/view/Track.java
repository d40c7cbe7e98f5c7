package dev.shoal.view;

import dev.shoal.runtime.Extract;
import dev.shoal.world.Entity;
import dev.shoal.world.Field;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One field of a number or of a vector, in fixed or floating point, of many entities, as floats blended between two ticks: ready for an
 * instanced draw call. Keep it from frame to frame. For one thread.
 */
public final class Track {
    /** A longer step in time is a seek or a catch-up, across which nothing is smoothed. */
    private static final double MAX_STEP_SECONDS = 0.5;

    private final Extract previous;
    private final Extract current;
    private final int axes;
    private final Filter filter;
    private final Field<?> field;

    /** Follows a thin client's own entities, which have a time of their own. */
    private @Nullable Track predicted;

    private float teleportDistance = Float.POSITIVE_INFINITY;
    private double halfLifeSeconds;
    private TrackSegments paths;
    private TrackSegments older;
    private float[] values = new float[0];
    private @Nullable WorldState seen;
    private double seconds;
    private long corrections;

    /** Takes a view's constant, such as {@code PositionView.AT}. Entities without that component are left out. */
    public Track(Filter filter, Field<?> field) {
        this.filter = filter;
        this.field = field;
        previous = new Extract(filter, field);
        current = new Extract(filter, field);
        axes = current.axes();
        paths = new TrackSegments(axes);
        older = new TrackSegments(axes);
    }

    /** A move or a correction that is longer than this is drawn as a jump. By default none is. */
    public Track teleportBeyond(float distance) {
        if (!(distance > 0)) {
            throw new IllegalArgumentException("A teleport's distance must be above zero, and is " + distance);
        }
        teleportDistance = distance;
        return this;
    }

    /** Hides what a rollback corrects: the error halves in this much game time. Zero, the default, shows it at once. */
    public Track smoothOver(double halfLife) {
        if (!(halfLife >= 0 && halfLife <= 60)) {
            throw new IllegalArgumentException("A half-life must be from 0 to 60 seconds, and is " + halfLife);
        }
        halfLifeSeconds = halfLife;
        return this;
    }

    /** Reads the states if they are new, and blends. */
    public void update(View view) {
        double elapsed = view.seconds() - seconds;
        boolean smooths = halfLifeSeconds > 0 && Math.abs(elapsed) < MAX_STEP_SECONDS;
        paths.fade(smooths ? (float) Math.pow(0.5, Math.max(0, elapsed) / halfLifeSeconds) : 0);
        if (!view.current().equals(seen)) {
            read(view);
            if (smooths) {
                paths.inherit(older, view.corrections() != corrections, view.blend(), teleportDistance);
            }
        }
        seconds = view.seconds();
        corrections = view.corrections();
        values = values.length < size() * axes ? new float[size() * axes * 3 / 2] : values;
        paths.blend(view.blend(), values);
        view.predicted().ifPresent(this::takePredicted);
    }

    private void takePredicted(View view) {
        Track own = predicted == null ? new Track(filter, field) : predicted;
        predicted = own;
        own.teleportBeyond(teleportDistance).smoothOver(halfLifeSeconds).update(view);
        Map<Long, Integer> positions = new HashMap<>();
        IntStream.range(0, own.size()).forEach(index -> positions.put(own.origin(index), index));
        for (int index = 0; index < size() && !positions.isEmpty(); index++) {
            Integer position = positions.remove(origin(index));
            if (position != null) {
                System.arraycopy(own.values, position * axes, values, index * axes, axes);
            }
        }
    }

    /** The number of entities at the last update. */
    public int size() {
        return current.size();
    }

    /** Each entity's axes in turn. The array is reused, and may be longer than {@link #size} needs. */
    public float[] values() {
        return values;
    }

    /** A handle into the current state of the last update's view. */
    public Entity entity(int index) {
        return current.entity(index);
    }

    /** The origin key of the entity at an index, which stays the same across rollbacks. */
    public long origin(int index) {
        return current.origin(index);
    }

    private void read(View view) {
        previous.read(view.previous());
        current.read(view.current());
        TrackSegments spare = older;
        older = paths;
        paths = spare;
        paths.fill(previous, current, view.previous().tick(), view.current().tick(), teleportDistance);
        seen = view.current();
    }
}
