package dev.shoal.relations;

import dev.shoal.catalog.LeafField;
import dev.shoal.hierarchy.Relations;
import dev.shoal.world.Entity;
import dev.shoal.world.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Answers from indexes that are up to date. {@code indexes} throws if it may not read now. */
record RelationReader(Supplier<List<RelationIndex>> indexes) implements Relations {
    @Override
    public List<Entity> sources(Field<Long> relation, Entity target) {
        for (RelationIndex index : indexes.get()) {
            if (relation instanceof LeafField<?> field
                    && field.owner().equals(index.component.data)
                    && field.leaf().path().equals(index.relation.field())) {
                return index.sourcesOf(target.bits());
            }
        }
        throw new IllegalArgumentException(relation + " is no relation of this game. Mark the field with @Relation.");
    }

    @Override
    public List<Entity> children(Entity parent) {
        return parents().sourcesOf(parent.bits());
    }

    @Override
    public List<Entity> descendants(Entity ancestor) {
        List<Entity> found = new ArrayList<>(children(ancestor));
        for (int i = 0; i < found.size(); i++) {
            // Only a write through a view, between ticks, can leave a cycle for this to meet.
            if (!found.get(i).equals(ancestor)) {
                found.addAll(children(found.get(i)));
            }
        }
        return Collections.unmodifiableList(found);
    }

    @Override
    public Entity parent(Entity child) {
        return new Entity(parents().targetOf(child.bits()));
    }

    private RelationIndex parents() {
        for (RelationIndex index : indexes.get()) {
            if (index.relation.parent()) {
                return index;
            }
        }
        throw RelationKeeper.noParents();
    }
}
