package dev.shoal.state;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.CollectionHandle;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.moves.ComponentWatcher;
import dev.shoal.storage.Archetype;
import dev.shoal.storage.Store;
import dev.shoal.storage.Stores;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The queues of signals, and of the additions and removals that hooks are told of. An item waits for one round of the
 * systems, from the end of its sender's turn to the end of its sender's next turn, so each system sees it once. What
 * {@code @Start} or an edit sends waits for a whole tick.
 */
public final class SignalQueues implements ComponentWatcher {
    public static final String SIGNALS = "#signals ";
    public static final String HOOKS = "#hooks ";

    /** The cells at the start of an item. Its value follows, after the two more that a hook's item has. */
    static final int SENDER = 0;

    public static final int TICK = 1;

    private final Stores stores;
    private final FixedStores fixed;
    private final EnumType senders;
    private final int[] watched;
    private final List<CollectionHandle> queues = new ArrayList<>();
    /** Per declaration. */
    private final @Nullable CollectionHandle[] queueOf;
    /** Per item not yet queued: its type, its length, and its stream after the sender and the tick. */
    private final WordBuffer unsent = new WordBuffer();

    SignalQueues(Schema schema, Stores stores, FixedStores fixed) {
        this.stores = stores;
        this.fixed = fixed;
        senders = new EnumType(
                "#Sender",
                Stream.concat(schema.systemNames.stream(), Stream.of("#edit")).toList());
        watched = schema.game.systems().stream()
                .flatMap(system -> system.watched().stream())
                .mapToInt(type -> schema.entry(type.type).id)
                .distinct()
                .sorted()
                .toArray();
        queueOf = new CollectionHandle[schema.entries.size()];
        for (int type : watched) {
            share(HOOKS, schema.entries.get(type));
        }
        schema.all(Kind.SIGNAL).forEach(signal -> share(SIGNALS, signal));
    }

    @Override
    public int[] watched() {
        return watched;
    }

    @Override
    public void note(int type, boolean added, Archetype table, int row) {
        int start = begin(type);
        unsent.put(table.entity(row));
        unsent.put(added ? 1 : 0);
        table.readValue(stores, row, type, unsent);
        unsent.array[start - 1] = (long) unsent.size - start;
    }

    public void send(Schema.Entry signal, WordBuffer value) {
        int start = begin(signal.id);
        for (int left = signal.data.length(value); left > 0; left--) {
            unsent.put(value.next());
        }
        unsent.array[start - 1] = (long) unsent.size - start;
    }

    /**
     * Queues what a system or an edit has sent.
     *
     * @param sender the system's id, or for an edit the number of systems
     * @param mayRefuse whether to check the memory limit. An edit passes false, because its changes have been applied
     *     by then and cannot be taken back.
     */
    public void deliver(long tick, int sender, boolean mayRefuse) {
        for (unsent.position = 0; unsent.position < unsent.size; ) {
            CollectionHandle queue = queue((int) unsent.next());
            int end = (int) unsent.next() + unsent.position;
            // The sender and the tick take the places of the type and the length.
            int start = unsent.position - 2;
            unsent.array[start + SENDER] = sender;
            unsent.array[start + TICK] = tick;
            if (mayRefuse) {
                queue.splice(queue.size(), 0, 1, unsent.array, start, end);
            } else {
                queue.spliceUnchecked(queue.size(), 0, 1, unsent.array, start);
            }
            unsent.position = end;
        }
        discardUnsent();
    }

    public void discardUnsent() {
        unsent.cleared();
    }

    /** Drops the items that every system has seen, once a turn has ended. The last turn is an edit's. */
    public void expire(long tick, int turn) {
        for (int i = 0; i < queues.size(); i++) {
            CollectionHandle queue = queues.get(i);
            int size = queue.size();
            int seen = 0;
            while (seen < size && queue.cell(seen, TICK) < tick && lastTurn(queue, seen) <= turn) {
                seen++;
            }
            if (seen > 0) {
                queue.removeFirst(seen);
            }
        }
    }

    /** Declares a system's own queue for a signal or a component's hooks. Its items never expire. */
    public CollectionHandle openKept(String system, Schema.Entry type) {
        return open("#kept " + system + " ", type);
    }

    public CollectionHandle queue(int type) {
        return requireNonNull(queueOf[type]);
    }

    public String sender(CollectionHandle queue, int index) {
        return senders.constants().get((int) queue.cell(Objects.checkIndex(index, queue.size()), SENDER));
    }

    private long lastTurn(CollectionHandle queue, int index) {
        return queue.cell(index, TICK) == 0 ? senders.constants().size() - 1 : queue.cell(index, SENDER);
    }

    private int begin(int type) {
        unsent.put(type);
        unsent.put(0);
        return unsent.size;
    }

    private void share(String prefix, Schema.Entry entry) {
        CollectionHandle queue = open(prefix, entry);
        queueOf[entry.id] = queue;
        queues.add(queue);
    }

    private CollectionHandle open(String prefix, Schema.Entry entry) {
        List<Member> members =
                new ArrayList<>(List.of(new Member("sender", senders), new Member("tick", Scalar.INT64)));
        if (entry.kind == Kind.COMPONENT) {
            members.addAll(List.of(new Member("entity", Scalar.ENTITY), new Member("added", Scalar.BOOLEAN)));
        }
        members.add(new Member("value", entry.data.layout.shape()));
        CollectionType items = CollectionType.list(new StructType("Item", members));
        Store store = fixed.declare(
                prefix,
                entry,
                new Layout(Kind.SINGLETON, StructType.of(prefix + entry, new Member("items", items))),
                1);
        return CollectionHandle.of(stores, stores, store, 0, items, "The queue of " + entry);
    }
}
