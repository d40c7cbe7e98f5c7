package dev.shoal.relations;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.Trait;
import dev.shoal.query.ComponentMirror;
import dev.shoal.query.MatchingTables;
import dev.shoal.raw.LongList;
import dev.shoal.state.State;
import dev.shoal.storage.Contents;
import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One relation field, both ways. It is a cache. The entity that has the field is the <i>source</i>, and the one in it the <i>target</i>. */
final class RelationIndex implements ComponentMirror.Listener {
    final Schema.Entry component;
    final Trait.Relation relation;

    /** The sources that have been given a target since this was last cleared. */
    final LongList linked = new LongList();

    /** Null unless an edit is running. Per source that it has changed: its target before. */
    @Nullable
    Map<Long, Long> before;

    private final int column;
    private final ComponentMirror mirror;
    private final Map<Long, Sources> byTarget = new HashMap<>();
    private long version;

    private static final class Sources {
        final SortedSet<Entity> all = new TreeSet<>();

        /** Threads may race to make it. */
        @Nullable
        List<Entity> list;
    }

    private RelationIndex(State state, Schema.Entry component, Trait.Relation relation) {
        this.component = component;
        this.relation = relation;
        column = component.data.layout.columnOf(relation.field());
        mirror = new ComponentMirror(
                new MatchingTables(state.schema(), state.stores(), Filter.of(component.data.type), true),
                component.id,
                (contents, table, row) ->
                        contents.of(requireNonNull(table.store(component.id))).get(row, column));
    }

    /** An empty one for each relation of a game. */
    static List<RelationIndex> allOf(State state) {
        return state.schema().entries.stream()
                .flatMap(entry ->
                        entry.traits(Trait.Relation.class).map(relation -> new RelationIndex(state, entry, relation)))
                .toList();
    }

    void refresh(Contents contents) {
        mirror.refresh(contents, this);
    }

    /** Rises with each change. */
    long version() {
        return version;
    }

    /** Zero for none. */
    long targetOf(long source) {
        return mirror.wordOf(source);
    }

    boolean isTarget(long entity) {
        return byTarget.containsKey(entity);
    }

    List<Entity> sourcesOf(long target) {
        Sources sources = byTarget.get(target);
        if (sources == null) {
            return List.of();
        }
        List<Entity> list = sources.list;
        if (list == null) {
            list = List.copyOf(sources.all);
            sources.list = list;
        }
        return list;
    }

    /** Counts every source among the {@link #linked}. */
    void relinkAll() {
        byTarget.values().forEach(sources -> sources.all.forEach(source -> linked.accept(source.bits())));
    }

    /** Writes a living source's field. The next refresh sees that. */
    void write(State state, long source, long target) {
        long place = state.entities().locate(state.stores(), source);
        requireNonNull(state.entities().tableAt(place).store(component.id))
                .set(EntityIndex.rowAt(place), column, target);
    }

    @Override
    public void left(long source, long target) {
        noteChange(source, target);
        Sources sources = byTarget.get(target);
        if (sources != null) {
            sources.all.remove(new Entity(source));
            sources.list = null;
            if (sources.all.isEmpty()) {
                byTarget.remove(target);
            }
        }
    }

    @Override
    public void came(long source, long target) {
        noteChange(source, 0);
        if (target != 0) {
            Sources sources = byTarget.computeIfAbsent(target, _ -> new Sources());
            sources.all.add(new Entity(source));
            sources.list = null;
            linked.accept(source);
        }
    }

    @Override
    public String toString() {
        return component + "." + relation.field();
    }

    private void noteChange(long source, long oldTarget) {
        version++;
        if (before != null) {
            before.putIfAbsent(source, oldTarget);
        }
    }
}
