package dev.shoal.physics3d.model;

import dev.shoal.physics.broadphase.Box;
import dev.shoal.physics.scene.Contact;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics3d.geometry.Manifold;
import dev.shoal.physics3d.math.Vector;
import java.util.stream.Stream;

/** A contact in space. With a mesh it may have several patches, as in the corner of a room, and each has a record. */
public final class SolidContact extends Contact {
    /** The length of a contact's record, and of a joint's. */
    public static final int RECORD_WORDS = IMPULSES + Patch.WORDS;

    public static final int MAX_PATCHES = 4;

    /** A patch inherits the forces of an old one if the cosine between their normals is above this. */
    private static final double SAME_PATCH = 0.7;

    public int patchCount;

    private final Patch first = new Patch();
    private Patch[] others = {};

    public SolidContact(Fixture a, Fixture b) {
        super(a, b);
    }

    /** The first has the deepest point. */
    public Patch patch(int index) {
        if (index > others.length) {
            others = Stream.generate(Patch::new).limit(MAX_PATCHES - 1).toArray(Patch[]::new);
        }
        return index == 0 ? first : others[index - 1];
    }

    /** Counts the points, once the patches have been found. It overwrites a vector. */
    public void begin(Vector spare) {
        points = 0;

        for (int i = 0; i < patchCount; i++) {
            patch(i).begin(smallerBox(), ((SolidBody) a.body).at, spare);
            points += patch(i).count;
        }
    }

    /** Makes the points that bore a force in the last step persist: each favours the candidate that lies where it did. It overwrites a vector. */
    public void favourLoaded(Manifold candidates, long[] records, int from, Vector spare) {
        for (int at = from < 0 ? -1 : from + IMPULSES; at >= 0; at = next(records, at)) {
            for (int point = 0; point < candidates.count; point++) {
                candidates.favour(
                        point,
                        Patch.forceNear(
                                Patch.placeOf(
                                        candidates.point(point, spare).add(((SolidBody) a.body).at), smallerBox()),
                                records,
                                at));
            }
        }
    }

    @Override
    public int records() {
        return patchCount;
    }

    @Override
    public boolean touches() {
        return points > 0 && (impulse > 0 || first.leastSeparation() < Tolerances.SLOP);
    }

    @Override
    protected void saveImpulses(long[] records, int at) {
        for (int i = 0, next = at; i < patchCount; i++, next += RECORD_WORDS) {
            if (i > 0) {
                System.arraycopy(records, at - IMPULSES, records, next - IMPULSES, FLAGS);
                records[next - IMPULSES + FLAGS] = 0;
            }
            patch(i).save(records, next, i == patchCount - 1);
        }
    }

    @Override
    protected void restoreImpulses(long[] records, int from) {
        for (int at = points == 0 ? -1 : from; at >= 0; at = next(records, at)) {
            Patch heir = first;
            for (int i = 1; i < patchCount; i++) {
                heir = patch(i).likeness(records, at) > heir.likeness(records, at) ? patch(i) : heir;
            }
            if (heir.likeness(records, at) > SAME_PATCH) {
                heir.inherit(records, at);
            }
        }
    }

    private static int next(long[] records, int at) {
        return Patch.isLast(records, at) ? -1 : at + RECORD_WORDS;
    }

    private Box smallerBox() {
        return a.body.isDynamic() && a.body.reach < b.body.reach ? a.box : b.box;
    }
}
