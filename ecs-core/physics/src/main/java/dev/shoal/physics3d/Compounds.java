package dev.shoal.physics3d;

import dev.shoal.collision.Shape3;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.MaterialView;
import dev.shoal.physics.Piece;
import dev.shoal.physics.PieceView;
import dev.shoal.physics.scene.Stamps;
import dev.shoal.physics.scene.Words;
import dev.shoal.schema.Changed;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.OnRemove;
import dev.shoal.schema.Without;
import dev.shoal.world.Changes;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The systems that keep the pieces of compounds. Those of a static body are static bodies, so that queries index a level only once. */
final class Compounds {
    private Compounds() {}

    /** Changes a compound's stamp when its pieces are out of date, so that it is split again. */
    static final class Watch {
        private Watch() {}

        @OnRemove
        static void clear(Compound3 removed, Entity entity, Relations relations, Changes changes) {
            changes.destroyAll(relations.sources(PieceView.OF, entity));
        }

        @Each
        static void watch(
                Entity entity,
                Compound3View compound,
                @Maybe @Nullable Body3View body,
                @Maybe @Nullable StaticBody3View fixed,
                @Maybe @Nullable MaterialView material,
                @Maybe @Nullable CollidesWithView mask,
                Changes changes) {
            long stamp = body == null ? 0 : Stamps.ofMoving(body.collider());
            if (fixed != null) {
                Vec3 at = fixed.at();
                Quat turn = fixed.turn();
                stamp = Words.mix(
                        Words.mix(Words.mix(Stamps.ofStatic(fixed.collider(), material, mask), at.rawX()), at.rawY()),
                        at.rawZ());
                stamp = Words.mix(
                        Words.mix(Words.mix(Words.mix(stamp, turn.rawX()), turn.rawY()), turn.rawZ()), turn.rawW());
            }
            if ((int) stamp != compound.stamp()) {
                changes.add(entity, new Compound3(compound.get().shapes(), (int) stamp));
            }
        }
    }

    static final class Split {
        private Split() {}

        @Each
        @Without(Piece.class)
        @Changed(Compound3.class)
        static void split(
                Entity entity,
                Compound3View compound,
                @Maybe @Nullable Body3View body,
                @Maybe @Nullable StaticBody3View fixed,
                @Maybe @Nullable MaterialView material,
                @Maybe @Nullable CollidesWithView mask,
                Relations relations,
                Entities entities,
                Changes changes) {
            Body3 whole = body != null
                    ? body.get()
                    : fixed != null
                            ? Body3.of(fixed.at(), fixed.shape())
                                    .withTurn(fixed.turn())
                                    .withCollider(fixed.collider())
                            : null;
            if (whole == null) {
                throw new IllegalArgumentException("A Compound3 needs an entity that has a Body3 or a StaticBody3");
            } else if (whole.shape().equals(Shape3.POINT) && !entities.has(entity, Hull3.class)) {
                // Queries would otherwise meet the point at its origin.
                changes.add(entity, Hull3.padded(List.of()));
            }
            changes.destroyAll(relations.sources(PieceView.OF, entity));
            for (Compound3.Placed each : compound.get().shapes()) {
                Entity piece = changes.spawn(new Piece(entity));
                Vec3 at = whole.at().plus(whole.turn().rotate(each.offset()));
                if (body != null) {
                    changes.add(
                            piece, new Part3(entity, each.offset(), each.shape(), whole.collider(), at, whole.turn()));
                } else {
                    changes.add(piece, new StaticBody3(at, whole.turn(), each.shape(), whole.collider()));
                    Stamps.inherit(piece, material, mask, changes);
                }
            }
        }
    }
}
