package dev.shoal.physics2d.collide;

import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Tolerances;
import dev.shoal.physics.step.Settings;
import dev.shoal.physics2d.geometry.Manifold;
import dev.shoal.physics2d.geometry.NarrowPhase;
import dev.shoal.physics2d.model.FlatBody;
import dev.shoal.physics2d.model.FlatContact;
import dev.shoal.physics2d.model.FlatFixture;

/** Finds a contact's points, and drops those that the rules for seams, one-way platforms and characters leave out. An instance serves one thread. */
public final class ContactMaker {

    private final Settings settings;
    private final NarrowPhase narrowPhase = new NarrowPhase();
    private final Seams seams;

    public ContactMaker(Scene scene, Settings settings) {
        this.settings = settings;
        seams = new Seams(scene, settings, narrowPhase);
    }

    public void collide(FlatContact contact, boolean hadPoints) {
        FlatFixture a = (FlatFixture) contact.a;
        FlatFixture b = (FlatFixture) contact.b;
        Manifold manifold = contact.manifold;
        narrowPhase.collide(
                a.hull, b.hull, b.body().x - a.body().x, b.body().y - a.body().y, Tolerances.SPECULATIVE, manifold);
        seams.mend(a, b, false, manifold);
        seams.mend(a, b, true, manifold);
        boolean holds = manifold.count > 0
                && !letsThrough(a, b, 1, manifold, hadPoints)
                && !letsThrough(b, a, -1, manifold, hadPoints)
                && contact.holdsAmongCharacters(
                        manifold.normalY,
                        a.body().y + (manifold.count == 2 ? Math.max(manifold.y1, manifold.y2) : manifold.y1));
        contact.points = holds ? manifold.count : 0;
        contact.features = manifold.features;
    }

    /** {@code sign} turns the normal out of the platform. */
    private boolean letsThrough(
            FlatFixture platform, FlatFixture other, int sign, Manifold manifold, boolean hadPoints) {
        if (!settings.isOneWay(platform)) {
            return false;
        }
        FlatBody below = platform.body();
        FlatBody above = other.body();
        double closing = sign
                * ((below.velocityX - above.velocityX) * manifold.normalX
                        + (below.velocityY - above.velocityY) * manifold.normalY);
        return settings.letsThrough(
                sign * upness(below, manifold),
                Math.max(0, closing) + Math.abs(above.spin) * other.coreReach,
                manifold.leastSeparation(),
                hadPoints);
    }

    /** The cosine between the normal and a body's own up. */
    static double upness(FlatBody body, Manifold manifold) {
        return manifold.normalY * body.rotation.cosine - manifold.normalX * body.rotation.sine;
    }
}
