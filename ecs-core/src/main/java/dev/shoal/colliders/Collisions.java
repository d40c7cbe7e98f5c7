package dev.shoal.colliders;

import static java.util.Objects.requireNonNull;

import dev.shoal.codec.CollectionHandle;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Hindsight;
import dev.shoal.collision.Space;
import dev.shoal.extension.Binding;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.BuiltInHost;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.raw.LongList;
import dev.shoal.spatial.ColliderSet;
import dev.shoal.spatial.ContactFinder;
import dev.shoal.spatial.ContactList;
import dev.shoal.spatial.Dimension;
import dev.shoal.spatial.IndexedSpace;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world's part in one space: the index that its systems share, and the contacts of the tick. */
final class Collisions<V> {
    private static final CollectionType PAIRS = CollectionType.list(
            StructType.of("Pair", new Member("entity", Scalar.ENTITY), new Member("other", Scalar.ENTITY)));

    private final BuiltInHost host;
    private final Dimension<V> dimension;

    /** The index's sets of colliders, as of its last refresh. Spaces keep this list, which outlasts a dropped index. */
    private final List<ColliderSet> sets = new ArrayList<>();

    private final Supplier<ColliderIndex> index;
    private final ContactList<V> contacts;
    private final ContactFinder finder;
    private final LongList touching = new LongList();

    /** The pairs that touched when contacts were last found: the only state here. Null until a system takes contacts. */
    private @Nullable CollectionHandle pairs;

    private boolean foundInThisTick;

    /** Null until a system takes hindsight. */
    private @Nullable Rewinder<V> rewinder;

    Collisions(BuiltInHost host, Dimension<V> dimension) {
        this.host = host;
        this.dimension = dimension;
        index = host.cache(charge -> new ColliderIndex(host.state(), dimension, host.reshapings(), charge));
        contacts = new ContactList<>(dimension, host::allocate);
        finder = new ContactFinder(dimension, contacts);
    }

    Space<V> derive(StateView state) {
        List<ColliderSet> copies = new ArrayList<>();
        new ColliderIndex(state, dimension, host.reshapings(), _ -> {}).refresh(state, copies);
        int revision = state.revision();
        return new IndexedSpace<>(dimension, copies, false, () -> revision, () -> {});
    }

    Space<V> space(Binding binding) {
        refreshIndex();
        IndexedSpace<V> space =
                new IndexedSpace<>(dimension, sets, true, host.state()::revision, binding::requireRunning);
        binding.beforeSystem(this::refreshIndex);
        binding.afterCall(space::release);
        return space;
    }

    Hindsight<V> hindsight(Binding binding) {
        rewinder = rewinder == null ? new Rewinder<>(host, dimension) : rewinder;
        return rewinder.bind(binding, space(binding), sets);
    }

    List<Contact<V>> contacts(Binding binding) {
        refreshIndex();
        if (pairs == null) {
            StructType shape = StructType.of("#contacts" + dimension.count(), new Member("pairs", PAIRS));
            pairs = host.record(shape, dimension.count(), false).list(host.state(), 0, PAIRS, "The contacts");
            host.beforeSystems(() -> foundInThisTick = false);
        }
        binding.beforeSystem(this::find);
        return new AbstractList<>() {
            @Override
            public int size() {
                return contacts.size();
            }

            @Override
            public Contact<V> get(int position) {
                return contacts.get(position);
            }
        };
    }

    /** The first call throws if no component can be in this space. */
    private void refreshIndex() {
        index.get().refresh(host.state(), sets);
    }

    /** Finds the contacts once a tick, before the first system that takes them. */
    private void find() {
        if (host.state().tick().number() > 0 && !foundInThisTick) {
            foundInThisTick = true;
            refreshIndex();
            finder.find(sets);
            requireNonNull(pairs).readAll(touching);
            if (contacts.compareWith(touching)) {
                pairs.replaceAll(touching);
            }
        }
    }
}
