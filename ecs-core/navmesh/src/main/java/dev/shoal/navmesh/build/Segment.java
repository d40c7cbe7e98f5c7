package dev.shoal.navmesh.build;

import dev.shoal.math.Vec3;
import dev.shoal.navmesh.mesh.Exact;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A directed edge, as a key. */
record Segment(Vec3 from, Vec3 to) {
    static Stream<Segment> around(Face face) {
        return IntStream.range(0, face.corners().size()).mapToObj(i -> new Segment(face.corner(i), face.corner(i + 1)));
    }

    Segment reversed() {
        return new Segment(to, from);
    }

    /** The record's own hash would be the same for most edges between whole numbers. */
    @Override
    public int hashCode() {
        return (int) Exact.mix(
                Exact.mix(Exact.mix(Exact.mix(from.rawY(), from.rawX()), from.rawZ()), to.rawX()), to.rawZ());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Segment segment && from.equals(segment.from) && to.equals(segment.to);
    }
}
