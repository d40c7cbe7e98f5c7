package dev.shoal.physics.scene;

import dev.shoal.collision.Collider;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.Material;
import dev.shoal.physics.MaterialView;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import org.jspecify.annotations.Nullable;

/** What the pieces of a compound get from its body, apart from their pose. A <i>stamp</i> is a hash of that. */
public final class Stamps {
    private Stamps() {}

    /** The pieces are parts, which follow the body in all else. */
    public static long ofMoving(Collider collider) {
        return hash(1, collider);
    }

    public static long ofStatic(Collider collider, @Nullable MaterialView material, @Nullable CollidesWithView mask) {
        long hash = Words.mix(hash(2, collider), mask == null ? Collider.ALL : mask.layers());
        return material == null
                ? hash
                : Words.mix(
                        Words.mix(hash, material.friction().raw()),
                        material.restitution().raw());
    }

    /** Gives a static piece its body's material and mask. */
    public static void inherit(
            Entity piece, @Nullable MaterialView material, @Nullable CollidesWithView mask, Changes changes) {
        changes.add(piece, material == null ? Material.DEFAULT : material.get());
        changes.add(piece, mask == null ? new CollidesWith(Collider.ALL) : mask.get());
    }

    private static long hash(int kind, Collider collider) {
        return Words.mix(Words.mix(Words.mix(kind, collider.layers()), collider.mask()), collider.trigger() ? 1 : 0);
    }
}
