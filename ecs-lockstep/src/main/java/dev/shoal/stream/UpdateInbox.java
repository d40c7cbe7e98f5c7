package dev.shoal.stream;

import static java.util.Objects.requireNonNull;

import dev.shoal.wire.Message;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads one link's updates. They may be lost, or come twice or late. */
public final class UpdateInbox {
    /** Above what a server keeps unacknowledged. */
    private static final int MAX_BASES = 64;

    private final NavigableMap<Long, Base> bases = new TreeMap<>();
    private final Update blank;

    public UpdateInbox(int seats) {
        blank = Update.blank(seats);
        bases.put(Message.NO_WORLD, Base.blank(seats));
    }

    /** The tick to acknowledge, or {@link Message#NO_WORLD}. */
    public long lastTick() {
        return bases.lastKey();
    }

    /** Null if a later one came first. */
    public @Nullable Update accept(Message.Changes message) {
        Base base = bases.get(message.baseTick());
        if (base == null || message.tick() <= lastTick()) {
            return null;
        }
        Odds odds = new Odds.Reader(base.odds(), message.body());
        Update update = new Delta(odds).code(base.update(), message.tick(), blank);
        bases.headMap(base.tick(), false).clear();
        bases.put(message.tick(), new Base(update, odds.table));
        if (bases.size() > MAX_BASES) {
            bases.remove(requireNonNull(bases.higherKey(base.tick())));
        }
        return update;
    }
}
