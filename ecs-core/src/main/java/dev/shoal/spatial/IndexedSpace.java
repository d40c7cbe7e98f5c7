package dev.shoal.spatial;

import static java.util.Objects.requireNonNull;

import dev.shoal.collision.Hits;
import dev.shoal.collision.Shape;
import dev.shoal.collision.Space;
import dev.shoal.geometry.Hulls;
import dev.shoal.math.Fix;
import dev.shoal.raw.Raw;
import dev.shoal.raw.Revision;
import dev.shoal.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers one thread's queries about some collider sets. The public methods only copy their arguments' fields, so the
 * JIT need not allocate the arguments.
 */
public final class IndexedSpace<V> implements Space<V> {
    /** A search for the nearest begins with the radius halved this many times. */
    private static final int NEAREST_ROUNDS = 3;

    private final Dimension<V> axes;
    private final QueryShape query;
    private final Cast cast;
    private final Slide slide;
    private final IntSupplier revision;
    private final FirstRevisionSlide firstRevisionSlide;
    private final Separation separation;
    private final Runnable requireValid;

    /** Null if each query's hits are its caller's to keep. */
    private final @Nullable List<HitList<V>> pool;

    private int lent;

    /** With {@code pooled}, hit lists are reused, and each is valid only until {@link #release}. */
    public IndexedSpace(
            Dimension<V> axes, List<ColliderSet> groups, boolean pooled, IntSupplier revision, Runnable requireValid) {
        this.revision = revision;
        this.axes = axes;
        this.requireValid = requireValid;
        query = new QueryShape(axes, groups);
        Neighbours near = new Neighbours(query);
        cast = new Cast(query, near);
        slide = new Slide(query, near);
        firstRevisionSlide = new FirstRevisionSlide(query);
        separation = new Separation(query, axes.count());
        pool = pooled ? new ArrayList<>() : null;
    }

    public void release() {
        for (; pool != null && lent > 0; lent--) {
            // In checked mode no list is used again, which would bring one that was kept too long back to life.
            (Raw.CHECKED ? pool.removeLast() : pool.get(lent - 1)).valid = false;
        }
    }

    @Override
    public Hits<V> overlap(Shape<V> shape, V at, int mask) {
        place(shape, at);
        return near(0, mask, lend());
    }

    @Override
    public Hits<V> inBox(V corner, V opposite, int mask) {
        requireValid.run();
        axes.read(corner, query.at);
        axes.read(opposite, query.motion);
        return between(mask);
    }

    @Override
    public Hits<V> within(V centre, Fix radius, int mask) {
        placePoint(centre);
        return near(reach(radius.raw()), mask, lend());
    }

    @Override
    public Hits<V> nearest(V centre, Fix radius, int mask, int most) {
        placePoint(centre);
        return nearest(reach(radius.raw()), mask, most);
    }

    @Override
    public Hits<V> castRay(V from, V motion, int mask) {
        placePoint(from);
        axes.read(motion, query.motion);
        return cast(mask);
    }

    @Override
    public Hits<V> sweep(Shape<V> shape, V from, V motion, int mask) {
        place(shape, from);
        axes.read(motion, query.motion);
        return cast(mask);
    }

    @Override
    public V slide(Entity entity, Shape<V> shape, V from, V motion, int mask) {
        place(shape, from);
        axes.read(motion, query.motion);
        if (revision.getAsInt() == Revision.FIRST) {
            firstRevisionSlide.run(entity.bits(), mask);
        } else {
            slide.run(entity.bits(), mask);
        }
        return position();
    }

    @Override
    public V separation(Entity entity, Shape<V> shape, V at, int mask) {
        place(shape, at);
        separation.run(entity.bits(), mask);
        return position();
    }

    @Override
    public Space<V> only(Predicate<Entity> test) {
        return new FilteredSpace<>(this, query, requireNonNull(test));
    }

    private void place(Shape<V> shape, V at) {
        requireValid.run();
        axes.place(shape, query.hull);
        axes.read(at, query.at);
    }

    private void placePoint(V at) {
        requireValid.run();
        axes.placeBox(0, 0, 0, query.hull);
        axes.read(at, query.at);
    }

    private V position() {
        return axes.vector(HitBuffer.raw(query.at[0]), HitBuffer.raw(query.at[1]), HitBuffer.raw(query.at[2]));
    }

    /** The query's position and motion hold two corners. */
    private Hits<V> between(int mask) {
        double[] at = query.at;
        double[] far = query.motion;
        axes.placeBox(
                Math.abs(far[0] - at[0]) / 2, Math.abs(far[1] - at[1]) / 2, Math.abs(far[2] - at[2]) / 2, query.hull);
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = (at[axis] + far[axis]) / 2;
        }
        return near(0, mask, lend());
    }

    private HitList<V> near(long rawReach, int mask, HitList<V> hits) {
        double reach = (rawReach + 1.0) * Hulls.STEP;
        for (int first = 0, count = query.gather(reach, mask, false, false);
                first < count;
                first = query.endOfBody(first)) {
            int found = query.nearestPiece(first, reach);
            long distance = HitBuffer.raw(query.measure(found, reach));
            if (distance <= rawReach) {
                query.report(found, distance, hits.buffer);
            }
        }
        hits.buffer.sort();
        return hits;
    }

    private Hits<V> nearest(long rawReach, int mask, int most) {
        if (most < 0) {
            throw new IllegalArgumentException("Cannot find the nearest " + most);
        }
        HitList<V> hits = lend();
        // Start with a small reach and double it until there are enough hits, so that a huge radius stays cheap.
        long first = rawReach >> NEAREST_ROUNDS;
        for (long reach = Math.min(first, 16 * Raw.ONE);
                hits.buffer.size() < most;
                reach = reach > rawReach / 2 ? rawReach : Math.min(rawReach, 2 * reach + 1)) {
            hits.buffer.truncate(0);
            near(reach, mask, hits);
            if (reach == rawReach) {
                break;
            }
        }
        hits.buffer.truncate(most);
        return hits;
    }

    private Hits<V> cast(int mask) {
        HitList<V> hits = lend();
        cast.run(mask, revision.getAsInt() != Revision.FIRST, hits.buffer);
        hits.buffer.sort();
        hits.buffer.dropRepeats();
        return hits;
    }

    private HitList<V> lend() {
        if (pool != null && lent == pool.size()) {
            pool.add(new HitList<>(axes));
        }
        HitList<V> hits = pool == null ? new HitList<>(axes) : pool.get(lent++);
        hits.valid = true;
        hits.buffer.truncate(0);
        return hits;
    }

    private static long reach(long rawRadius) {
        if (rawRadius < 0) {
            throw new IllegalArgumentException("A radius cannot be " + new Fix(rawRadius));
        }
        return rawRadius;
    }
}
