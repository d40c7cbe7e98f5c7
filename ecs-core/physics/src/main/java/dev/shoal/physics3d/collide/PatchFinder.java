package dev.shoal.physics3d.collide;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.geometry.NarrowPhase;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.SolidContact;
import dev.shoal.physics3d.model.SolidFixture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds the patches of a contact whose first shape is a mesh or may have seams. An instance serves one thread. */
final class PatchFinder {
    /** Manifolds join a patch if the cosine between their normals is above this. */
    private static final double ONE_PATCH = 0.9;

    /** A face counts as this much deeper than it is, so that it comes before the edges around it. A neighbour's counts twice. */
    private static final double FACE_FIRST = 1e-4;

    private final Scene scene;
    private final Settings settings;
    private final NarrowPhase narrowPhase;
    private final Pieces pieces = new Pieces();
    private final Seams seams = new Seams();
    private final Convex moved = new Convex();
    private final Vector shift = new Vector();
    private final Vector spare = new Vector();
    private final List<Manifold> clusters =
            Stream.generate(Manifold::new).limit(SolidContact.MAX_PATCHES).toList();

    /** Only the first {@link #count} are in use. An entry of the order has a depth above the number of one. */
    private final List<Candidate> candidates = new ArrayList<>();

    private long[] order = {};
    private int count;

    /** The manifold of one piece, which belongs to the first shape or to a neighbour of it. */
    private static final class Candidate extends Manifold {
        SolidFixture fixture;
        int triangle;
        final Convex piece = new Convex();

        Candidate(SolidFixture fixture) {
            this.fixture = fixture;
        }
    }

    PatchFinder(Scene scene, Settings settings, NarrowPhase narrowPhase) {
        this.scene = scene;
        this.settings = settings;
        this.narrowPhase = narrowPhase;
    }

    void find(SolidContact contact, long[] records, int at) {
        SolidFixture a = (SolidFixture) contact.a;
        SolidFixture b = (SolidFixture) contact.b;
        count = 0;
        collect(a, b, FACE_FIRST);
        int own = count;
        IntList near = b.proxy.near;
        for (int i = 0; own > 0 && i < near.size(); i++) {
            SolidFixture other = (SolidFixture) scene.fixture(near.get(i));
            if (isNeighbour(a, other) && b.meets(other) && mayHide(other, a, own)) {
                collect(other, b, 2 * FACE_FIRST);
            }
        }
        Arrays.sort(order, 0, count);
        seams.clear();
        contact.patchCount = 0;
        for (int i = 0; i < count; i++) {
            Candidate next = candidates.get((int) order[i]);
            boolean isOwn = next.fixture.equals(a);
            if (!isOwn
                    || seams.keeps(next, a.mesh == null ? a.shape : next.piece, a.mesh != null, b.shape.radius > 0)) {
                seams.add(next, shift.set(next.fixture.body().at).subtract(a.body().at));
                if (isOwn) {
                    cluster(next, contact);
                }
            }
        }
        for (int i = 0; i < contact.patchCount; i++) {
            if (clusters.get(i).count > Manifold.MAX_POINTS) {
                contact.favourLoaded(clusters.get(i), records, at, spare);
            }
            contact.patch(i).reduce(clusters.get(i), shift, spare);
        }
    }

    private boolean isNeighbour(SolidFixture a, SolidFixture other) {
        return !other.equals(a)
                && (other.body.equals(a.body) || (!a.body.isDynamic() && !other.body.isDynamic()))
                && settings.isOneWay(other) == settings.isOneWay(a);
    }

    /** A ghost's points lie where two shapes meet, and so in the boxes of both. */
    private boolean mayHide(SolidFixture other, SolidFixture a, int own) {
        for (int i = 0; i < own; i++) {
            Candidate candidate = candidates.get(i);
            candidate
                    .point(0, spare)
                    .add(candidate.normal, -candidate.separation(0) / 2)
                    .add(a.body().at);
            if ((candidate.face < 0 || a.mesh == null) && other.box.holds(spare.x, spare.y, spare.z)) {
                return true;
            }
        }
        return false;
    }

    private void collect(SolidFixture fixture, SolidFixture b, double faceFirst) {
        moved.setShifted(b.shape, shift.set(b.body().at).subtract(fixture.body().at));
        for (int piece = 0, found = pieces.find(fixture, b.box); piece < found; piece++) {
            if (count == candidates.size()) {
                candidates.add(new Candidate(fixture));
                order = count < order.length ? order : Arrays.copyOf(order, 2 * count + 8);
            }
            Candidate candidate = candidates.get(count);
            Convex shape = pieces.get(fixture, piece);
            narrowPhase.collide(shape, moved, Tolerances.SPECULATIVE, candidate);
            if (candidate.count > 0 && moved.isGrazedBy(shape, candidate.normal, Seams.FLUSH)) {
                continue;
            }
            boolean bears = fixture.mesh != null && candidate.count > 0 && takeTriangle(candidate, shape, b);
            if (candidate.count > 0) {
                candidate.fixture = fixture;
                candidate.triangle = pieces.triangle(piece);
                double depth = Math.max(
                        -100,
                        candidate.leastSeparation() - (candidate.face < 0 ? 0 : faceFirst) - (bears ? Seams.FLUSH : 0));
                order[count] = (long) Math.rint(depth * 0x1p24) << Integer.SIZE | count;
                count++;
            }
        }
    }

    /**
     * Returns whether the manifold is of a face that the shape's middle is right in front of, which no hidden side can be. A shape that has sunk deeply into
     * such a face leaves by it, since the nearest way out may lead sideways into the next triangle.
     */
    private boolean takeTriangle(Candidate candidate, Convex triangle, SolidFixture b) {
        int face = narrowPhase.faceBefore(
                triangle, b.body().turn.turn(spare.set(b.middle)).add(shift));
        if (face >= 0 && face != candidate.face && candidate.gap < -Math.max(Tolerances.SLOP, b.thickness / 2)) {
            narrowPhase.collideWithFace(triangle, face, moved, spare, b.thickness, candidate);
        }
        candidate.piece.setShifted(triangle, spare.clear());
        return face >= 0 && face == candidate.face;
    }

    /** Past the most patches, a manifold that is like none is left out, and is the shallowest. */
    private void cluster(Candidate next, SolidContact contact) {
        int index = 0;
        while (index < contact.patchCount && clusters.get(index).normal.dot(next.normal) < ONE_PATCH) {
            index++;
        }
        if (index == SolidContact.MAX_PATCHES) {
            return;
        }
        Manifold cluster = clusters.get(index);
        if (index == contact.patchCount) {
            cluster.count = 0;
            cluster.normal.set(next.normal);
            contact.patch(contact.patchCount++).triangle = next.triangle;
        }
        for (int point = 0; point < next.count; point++) {
            cluster.add(next, point);
        }
    }
}
