package dev.shoal.physics3d.collide;

import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.NarrowPhase;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.Patch;
import dev.shoal.physics3d.model.SolidBody;
import dev.shoal.physics3d.model.SolidContact;
import dev.shoal.physics3d.model.SolidFixture;

/** Finds a contact's patches, and drops those that the rules for one-way platforms and characters leave out. An instance serves one thread. */
public final class ContactMaker {
    private final Settings settings;
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final PatchFinder patches;
    private final Convex moved = new Convex();
    private final Vector spare = new Vector();

    public ContactMaker(Scene scene, Settings settings) {
        this.settings = settings;
        patches = new PatchFinder(scene, settings, narrowPhase);
    }

    /** Its record of the last step begins at {@code at}, which is negative if it had none. */
    public void collide(SolidContact contact, long[] records, int at) {
        boolean hadPoints = at >= 0;
        SolidFixture a = (SolidFixture) contact.a;
        SolidFixture b = (SolidFixture) contact.b;
        Patch first = contact.patch(0);
        if (a.body.isDynamic() && a.body.fixtures.size() == 1) {
            moved.setShifted(b.shape, spare.set(b.body().at).subtract(a.body().at));
            narrowPhase.collide(a.shape, moved, Tolerances.SPECULATIVE, first);
            first.triangle = -1;
            contact.patchCount = Math.min(1, first.count);
        } else {
            patches.find(contact, records, at);
        }
        if (contact.patchCount > 0
                && (letsThrough(a, b, 1, first, hadPoints)
                        || letsThrough(b, a, -1, first, hadPoints)
                        || !contact.holdsAmongCharacters(first.normal.y, a.body().at.y + highest(first)))) {
            contact.patchCount = 0;
        }
        contact.begin(spare);
    }

    /** The cosine between a normal and a body's own up. */
    static double upness(SolidBody body, Vector normal, Vector spare) {
        return body.turn.turn(spare.set(0, 1, 0)).dot(normal);
    }

    /** {@code sign} turns the normal out of the platform. */
    private boolean letsThrough(SolidFixture platform, SolidFixture other, int sign, Patch patch, boolean hadPoints) {
        if (!settings.isOneWay(platform)) {
            return false;
        }
        double closing = sign
                * spare.set(platform.body().velocity)
                        .subtract(other.body().velocity)
                        .dot(patch.normal);
        return settings.letsThrough(
                sign * upness(platform.body(), patch.normal, spare),
                Math.max(0, closing) + other.body().spin.length() * other.coreReach,
                patch.leastSeparation(),
                hadPoints);
    }

    private double highest(Patch patch) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int point = 0; point < patch.count; point++) {
            highest = Math.max(highest, patch.point(point, spare).y);
        }
        return highest;
    }
}
