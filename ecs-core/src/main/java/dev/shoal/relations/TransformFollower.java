package dev.shoal.relations;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.Trait;
import dev.shoal.query.ComponentMirror;
import dev.shoal.query.MatchingTables;
import dev.shoal.state.State;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the transform of each child that has an offset, parents before their children. It starts only from the entities whose
 * transform, offset or parent has changed since it last ran, since it left all the others right.
 */
final class TransformFollower implements ComponentMirror.Listener {
    private final State state;
    private final RelationIndex parents;
    private final Depths depths;
    private final List<PoseColumns> transforms;
    private final List<PoseColumns> offsets;
    private final List<ComponentMirror> mirrors;
    private final Set<Long> changed = new HashSet<>();

    TransformFollower(State state, RelationIndex parents, Depths depths) {
        this.state = state;
        this.parents = parents;
        this.depths = depths;
        List<Schema.Entry> entries = state.schema().entries;
        transforms = entries.stream()
                .flatMap(entry ->
                        entry.traits(Trait.Transform.class).map(trait -> PoseColumns.of(entry, "", trait.axes())))
                .toList();
        offsets = entries.stream()
                .flatMap(entry -> entry.traits(Trait.Offset.class)
                        .map(trait -> PoseColumns.of(entry, trait.field() + ".", trait.axes())))
                .toList();
        mirrors = offsets.isEmpty()
                ? List.of()
                : Stream.concat(transforms.stream(), offsets.stream())
                        .map(this::mirrorOf)
                        .toList();
    }

    /** Tells of an entity that must be looked at. */
    void note(long entity) {
        if (!mirrors.isEmpty()) {
            changed.add(entity);
        }
    }

    void follow() {
        refresh();
        if (changed.isEmpty()) {
            return;
        }
        // Among the entities of one depth the order changes no result.
        Deque<Long> moved = new ArrayDeque<>();
        for (long entity :
                changed.stream().sorted(Comparator.comparingInt(depths::of)).toList()) {
            place(entity);
            for (moved.add(entity); !moved.isEmpty(); ) {
                for (Entity child : parents.sourcesOf(moved.remove())) {
                    if (place(child.bits()) && !changed.contains(child.bits())) {
                        moved.add(child.bits());
                    }
                }
            }
        }
        refresh();
        changed.clear();
    }

    @Override
    public void left(long entity, long word) {
        if (word != 0) {
            changed.add(entity);
        }
    }

    @Override
    public void came(long entity, long word) {
        left(entity, word);
    }

    /** An entity outside the hierarchy has the word zero, wherever it moves. A link that brings it in is noted anyway. */
    private ComponentMirror mirrorOf(PoseColumns columns) {
        return new ComponentMirror(
                new MatchingTables(state.schema(), state.stores(), Filter.of(columns.component().data.type), true),
                columns.component().id,
                (_, table, row) -> parents.targetOf(table.entity(row)) != 0 || parents.isTarget(table.entity(row))
                        ? columns.hash(table, row)
                        : 0);
    }

    private void refresh() {
        for (int i = 0; i < mirrors.size(); i++) {
            mirrors.get(i).refresh(state.stores(), this);
        }
    }

    /** Puts a child where its parent and its offset say, and returns whether that moved it. */
    private boolean place(long child) {
        if (parents.targetOf(child) == 0) {
            return false;
        }
        long place = state.entities().locate(state.stores(), child);
        long above = state.entities().locate(state.stores(), parents.targetOf(child));
        Archetype table = state.entities().tableAt(place);
        Archetype parentTable = state.entities().tableAt(above);
        PoseColumns offset = firstOf(offsets, table, 0);
        PoseColumns origin = offset == null ? null : firstOf(transforms, parentTable, offset.axes());
        if (offset == null || origin == null) {
            return false;
        }
        int row = EntityIndex.rowAt(place);
        Pose pose = origin.read(parentTable, EntityIndex.rowAt(above)).then(offset.read(table, row), offset.axes());
        boolean moved = false;
        for (PoseColumns transform : transforms) {
            if (transform.axes() == offset.axes() && table.has(transform.component().id)) {
                moved |= transform.write(table, row, pose);
            }
        }
        return moved;
    }

    /** Zero axes stand for any number. */
    private static @Nullable PoseColumns firstOf(List<PoseColumns> candidates, Archetype table, int axes) {
        for (PoseColumns candidate : candidates) {
            if (table.has(candidate.component().id) && (axes == 0 || candidate.axes() == axes)) {
                return candidate;
            }
        }
        return null;
    }
}
