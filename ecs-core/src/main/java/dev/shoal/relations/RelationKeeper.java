package dev.shoal.relations;

import static java.util.Objects.requireNonNull;

import dev.shoal.hierarchy.Relations;
import dev.shoal.moves.Moves;
import dev.shoal.raw.LongList;
import dev.shoal.state.EntityReader;
import dev.shoal.state.State;
import dev.shoal.storage.Contents;
import dev.shoal.world.Entity;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the rules of a world's relations: none names an entity that is gone, and no entity is its own ancestor. It looks only
 * at the fields that have changed and the entities that were destroyed, and its results depend on the state alone.
 */
public final class RelationKeeper {
    private final State state;
    private final EntityReader entities;
    private final LongList destroyed = new LongList();
    private List<RelationIndex> indexes = List.of();
    private @Nullable Hierarchy hierarchy;

    /** Whether the state has been restored since it was last settled. */
    private boolean restored;

    private record Hierarchy(RelationIndex parents, Depths depths, TransformFollower follower) {}

    public RelationKeeper(State state) {
        this.state = state;
        entities = new EntityReader(state, state.stores());
        dropCaches();
        if (isNeeded()) {
            state.entities().moves().listDestroyed(destroyed);
        }
    }

    /** Whether the game has a relation. */
    public boolean isNeeded() {
        return !indexes.isEmpty();
    }

    /** The names of the components that hold relations. */
    public Stream<String> components() {
        return indexes.stream().map(index -> index.component.toString());
    }

    /** A system's parameter. */
    public Relations parameter(Runnable requireRunning) {
        return new RelationReader(() -> {
            requireRunning.run();
            return indexes;
        });
    }

    /** Indexes any state anew. */
    public Relations derive(Contents contents) {
        List<RelationIndex> fresh = RelationIndex.allOf(state);
        fresh.forEach(index -> index.refresh(contents));
        return new RelationReader(() -> fresh);
    }

    /** An entity's number of ancestors, as of the last settling. */
    public int depthOf(long entity) {
        return requireNonNull(hierarchy).depths.of(entity);
    }

    /** Throws unless the game has a {@code @Parent} field. */
    public void requireParents() {
        if (hierarchy == null) {
            throw noParents();
        }
    }

    public void dropCaches() {
        indexes = RelationIndex.allOf(state);
        hierarchy = null;
        for (RelationIndex index : indexes) {
            if (index.relation.parent()) {
                Depths depths = new Depths(index);
                hierarchy = new Hierarchy(index, depths, new TransformFollower(state, index, depths));
            }
        }
    }

    public void tellOfRestore() {
        restored = true;
        destroyed.cleared();
    }

    /** From here on it remembers each child's parent, to take back an edit that makes a cycle. */
    public void beginEdit() {
        if (isNeeded()) {
            refresh();
            state.variables().setUnchecked(true);
        }
        if (hierarchy != null) {
            hierarchy.parents.before = new HashMap<>();
        }
    }

    /** As {@link #settle}. If there is a cycle, every child that the edit has moved goes back to its parent before this throws. */
    public void endEdit() {
        if (!isNeeded()) {
            return;
        }
        refresh();
        try {
            requireNoCycle();
        } catch (IllegalArgumentException cycle) {
            RelationIndex parents = requireNonNull(hierarchy).parents;
            Map<Long, Long> before = requireNonNull(parents.before);
            parents.before = null;
            before.forEach((child, parent) -> {
                if (parents.targetOf(child) != 0) {
                    parents.write(state, child, parent);
                }
            });
            settle(false);
            throw cycle;
        }
        settle(false);
    }

    /** Call it when no change is waiting. Throws {@link IllegalArgumentException} for a cycle. */
    public void settle(boolean inTick) {
        if (hierarchy != null) {
            hierarchy.parents.before = null;
        }
        refresh();
        requireNoCycle();
        for (int i = 0; i < indexes.size(); i++) {
            takeLinks(indexes.get(i));
        }
        if (destroyed.size() > 0) {
            cascade(inTick);
        }
        state.variables().setUnchecked(false);
    }

    /** Moves the children whose parents have moved. Call it when the relations are settled. */
    public void followParents() {
        if (hierarchy != null) {
            hierarchy.follower.follow();
        }
    }

    static IllegalStateException noParents() {
        return new IllegalStateException("This game has no parents. Mark a component's Entity field with @Parent.");
    }

    private void refresh() {
        // A restored state may have a field that was never checked, though the index has seen the same field elsewhere.
        boolean all = restored && state.variables().isUnchecked();
        restored = false;
        for (int i = 0; i < indexes.size(); i++) {
            indexes.get(i).refresh(state.stores());
            if (all) {
                indexes.get(i).relinkAll();
            }
        }
    }

    /** Only a child that has children can close a cycle, so a chain that grows by its end is never walked. */
    private void requireNoCycle() {
        if (hierarchy == null || hierarchy.parents.linked.size() == 0) {
            return;
        }
        long[] children = hierarchy.parents.linked.toArray();
        Arrays.sort(children);
        for (long child : children) {
            if (hierarchy.parents.isTarget(child)) {
                int _ = hierarchy.depths.of(child);
            }
        }
    }

    /** A new link to an entity that is gone counts as that entity's destruction. */
    private void takeLinks(RelationIndex index) {
        for (int i = 0; i < index.linked.size(); i++) {
            long target = index.targetOf(index.linked.get(i));
            if (target != 0 && !entities.isAlive(new Entity(target))) {
                destroyed.accept(target);
            } else if (hierarchy != null && index.relation.parent()) {
                hierarchy.follower.note(index.linked.get(i));
            }
        }
        index.linked.cleared();
    }

    /** The lists here differ between peers, so it finds all the doomed before it changes anything, and destroys them in order. */
    private void cascade(boolean inTick) {
        SortedSet<Entity> doomed = new TreeSet<>();
        Set<Long> targets = new HashSet<>();
        for (int i = 0; i < destroyed.size(); i++) {
            for (RelationIndex index : indexes) {
                if (index.isTarget(destroyed.get(i))) {
                    targets.add(destroyed.get(i));
                }
            }
        }
        Deque<Long> open = new ArrayDeque<>(targets);
        while (!open.isEmpty()) {
            long target = open.remove();
            for (RelationIndex index : indexes) {
                for (Entity source : index.relation.destroys() ? index.sourcesOf(target) : List.<Entity>of()) {
                    doomed.add(source);
                    if (targets.add(source.bits())) {
                        open.add(source.bits());
                    }
                }
            }
        }
        for (RelationIndex index : indexes) {
            if (!index.relation.destroys()) {
                targets.forEach(
                        target -> index.sourcesOf(target).forEach(source -> index.write(state, source.bits(), 0)));
            }
        }
        if (!targets.isEmpty()) {
            Moves moves = state.entities().moves();
            doomed.forEach(entity -> moves.destroy(state.entities().locate(state.stores(), entity.bits()), 1));
            moves.apply(inTick);
            refresh();
        }
        destroyed.cleared();
    }
}
