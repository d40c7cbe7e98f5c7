package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.hierarchy.Relations;
import dev.shoal.physics.CollidesWith;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.Material;
import dev.shoal.physics.MaterialView;
import dev.shoal.physics.Piece;
import dev.shoal.physics.PieceView;
import dev.shoal.schema.Changed;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The systems that keep the pieces of compounds. Those of a static body are static bodies, so that queries index a level only once. */
final class Compounds {
    private Compounds() {}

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
                    changes.add(piece, material == null ? Material.DEFAULT : material.get());
                    changes.add(piece, mask == null ? new CollidesWith(Collider.ALL) : mask.get());
                }
            }
        }
    }

    static final class Follow {
        private Follow() {}

        @Each
        @With(Compound2.class)
        @Changed(StaticBody2.class)
        static void follow(Entity entity, StaticBody2View whole, Relations relations, Lookup<StaticBody2Mut> pieces) {
            for (Entity each : relations.sources(PieceView.OF, entity)) {
                StaticBody2Mut piece = pieces.get(each);
                piece.set(new StaticBody2(whole.at(), whole.turn(), piece.shape(), whole.collider()));
            }
        }
    }
}
