package dev.shoal.physics2d;

import dev.shoal.collision.Shape2;
import dev.shoal.hierarchy.Relations;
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
        static void clear(Compound2 removed, Entity entity, Relations relations, Changes changes) {
            changes.destroyAll(relations.sources(PieceView.OF, entity));
        }

        @Each
        static void watch(
                Entity entity,
                Compound2View compound,
                @Maybe @Nullable Body2View body,
                @Maybe @Nullable StaticBody2View fixed,
                @Maybe @Nullable MaterialView material,
                @Maybe @Nullable CollidesWithView mask,
                Changes changes) {
            long hash = body == null ? 0 : Stamps.ofMoving(body.collider());
            if (fixed != null) {
                hash = Words.mix(
                        Words.mix(
                                Words.mix(
                                        Stamps.ofStatic(fixed.collider(), material, mask),
                                        fixed.at().rawX()),
                                fixed.at().rawY()),
                        fixed.turn().raw());
            }
            if ((int) hash != compound.stamp()) {
                Compound2 old = compound.get();
                changes.add(entity, new Compound2(old.shapes(), old.outline(), old.chain(), (int) hash));
            }
        }
    }

    static final class Split {
        private Split() {}

        @Each
        @Without(Piece.class)
        @Changed(Compound2.class)
        static void split(
                Entity entity,
                Compound2View compound,
                @Maybe @Nullable Body2Mut body,
                @Maybe @Nullable StaticBody2Mut fixed,
                @Maybe @Nullable MaterialView material,
                @Maybe @Nullable CollidesWithView mask,
                Relations relations,
                Changes changes) {
            List<Shape2> pieces = compound.get().pieces();
            if (pieces.isEmpty() || (body == null && fixed == null)) {
                throw new IllegalArgumentException(
                        "A Compound2 needs at least one shape, and an entity that has a Body2 or a StaticBody2");
            }
            changes.destroyAll(relations.sources(PieceView.OF, entity));
            if (body != null) {
                body.shape(pieces.getFirst());
            } else if (fixed != null) {
                fixed.shape(pieces.getFirst());
            }
            for (Shape2 shape : pieces.subList(1, pieces.size())) {
                Entity piece = changes.spawn(new Piece(entity));
                if (body != null) {
                    changes.add(piece, new Part2(entity, shape, body.collider(), body.at(), body.turn()));
                } else if (fixed != null) {
                    changes.add(piece, new StaticBody2(fixed.at(), fixed.turn(), shape, fixed.collider()));
                    Stamps.inherit(piece, material, mask, changes);
                }
            }
        }
    }
}
