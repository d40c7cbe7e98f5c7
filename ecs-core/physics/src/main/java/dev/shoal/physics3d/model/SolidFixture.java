package dev.shoal.physics3d.model;

import static java.util.Objects.requireNonNull;

import dev.shoal.physics.broadphase.Proxy;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.RowLayout;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.scene.Words;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Moments;
import dev.shoal.physics3d.math.Quaternion;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.mesh.Meshes;
import dev.shoal.physics3d.mesh.TriangleMesh;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fixture in space: a convex shape, or a mesh. A mesh's convex shape is the box around it. */
public final class SolidFixture extends Fixture {
    /** The order of the {@link #extras}. */
    private static final int HULL = 0;

    private static final int MESH = 1;
    private static final int ROLLING = 2;
    private static final int EXTRAS = 3;

    /** Both are relative to the body's origin: as it was given, and turned as the body is. */
    public final Convex local = new Convex();

    public final Convex shape = new Convex();

    /** A point inside the local shape. */
    public final Vector middle = new Vector();

    public @Nullable TriangleMesh mesh;
    public double rollingResistance;

    final Moments moments = new Moments();

    private final Meshes meshes;

    /** The words that the local shape was made from, so that a change of pose does not make it again. Empty while it is not sound. */
    private long[] source = {};

    private int[] materials = {};
    private boolean exists;

    /** From the body's origin to a part's own, as the body is turned. */
    private final Vector offset = new Vector();

    private final Vector spare = new Vector();

    SolidFixture(int slot, Proxy proxy, Body world, Meshes meshes) {
        super(slot, proxy, world, EXTRAS);
        this.meshes = meshes;
    }

    public SolidBody body() {
        return (SolidBody) body;
    }

    /** That of a triangle, or of the whole fixture for -1. */
    public double friction(int triangle) {
        return property(triangle, 0, friction);
    }

    public double restitution(int triangle) {
        return property(triangle, 2, restitution);
    }

    /** A point is what an empty field holds, and counts as no shape. */
    @Override
    protected boolean readShape() {
        long[] rolling = extras[ROLLING];
        rollingResistance = rolling == null ? 0 : Words.value(rolling[1]);
        if (rollingResistance < 0) {
            throw refusal("its rolling resistance cannot be negative");
        } else if (extras[MESH] != null && (isPart() || body.isDynamic())) {
            throw refusal("only a StaticBody3 or a Kinematic body can have a Mesh3");
        }
        long[] form = extras[MESH] == null ? extras[HULL] : extras[MESH];
        if (!isMadeFrom(form)) {
            source = new long[0];
            try {
                make(form);
            } catch (IllegalArgumentException flaw) {
                throw refusal(String.valueOf(flaw.getMessage()));
            }
            source = IntStream.range(0, sourceLength(form))
                    .mapToLong(word -> sourceWord(word, form))
                    .toArray();
        }
        return exists;
    }

    @Override
    protected void follow() {
        shape.setMoved(local, body().turn, offset.clear(), spare);
        shape.bound(body().at, Tolerances.SPECULATIVE / 2, box);
        if (isPart()) {
            body().turn.turn(offset.read(row, SolidFactory.OFFSET));
        }
    }

    @Override
    protected long rawOffset(int word) {
        return word > 2 ? 0 : Words.raw(word == 0 ? offset.x : word == 1 ? offset.y : offset.z);
    }

    void measureReach(Vector centre) {
        coreReach = 0;
        for (int corner = 0; corner < local.count(); corner++) {
            coreReach = Math.max(
                    coreReach, local.corner(corner, spare).subtract(centre).length());
        }
    }

    private boolean isPart() {
        return slot != body.slot;
    }

    private double property(int triangle, int which, double otherwise) {
        int place = mesh == null || triangle < 0 ? 0 : materials[mesh.material(triangle)];
        return place == 0 ? otherwise : Words.value(requireNonNull(extras[MESH])[place + which]);
    }

    private void make(long @Nullable [] form) {
        Quaternion turn = new Quaternion();
        Vector shift = isPart() ? new Vector().read(row, SolidFactory.OFFSET) : new Vector();
        mesh = null;
        if (form == null) {
            local.setBox(spare.read(row, RowLayout.SHAPE));
            turn.read(row, SolidFactory.SHAPE_TURN);
        } else if (extras[MESH] == null) {
            local.setShifted(Forms.hull(form, 1), spare.clear());
        } else {
            mesh = meshes.get(form[1]);
            materials = Forms.materials(mesh, form, 1);
            double[] bounds = new double[6];
            mesh.bound(bounds);
            local.setBox(spare.read(bounds, 3).subtract(bounds, 0).scale(0.5));
            shift.read(bounds, 0).add(spare);
        }
        local.radius = Words.value(row[SolidFactory.RADIUS]);
        local.setMoved(local, turn, shift, spare);
        exists = local.count() > 1 || (local.radius > 0 && form == null);
        thickness = local.middle(middle);
        moments.measure(local);
    }

    private boolean isMadeFrom(long @Nullable [] form) {
        boolean same = source.length == sourceLength(form);
        for (int word = 0; same && word < source.length; word++) {
            same = source[word] == sourceWord(word, form);
        }
        return same;
    }

    /** The shape, the offset, and the form without its entity. A hull and a mesh have the same length, so one word tells them apart. */
    private static int sourceLength(long @Nullable [] form) {
        return SolidFactory.AT - RowLayout.SHAPE + 3 + (form == null ? 0 : form.length);
    }

    private long sourceWord(int word, long @Nullable [] form) {
        int past = word - (SolidFactory.AT - RowLayout.SHAPE);
        return past < 0
                ? row[RowLayout.SHAPE + word]
                : past < 3
                        ? (isPart() ? row[SolidFactory.OFFSET + past] : 0)
                        : past == 3 ? (extras[MESH] == null ? HULL : MESH) : requireNonNull(form)[past - 3];
    }
}
