package dev.shoal.replication;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.Kind;
import dev.shoal.raw.LongList;
import dev.shoal.save.VarintReader;
import dev.shoal.state.EventLog;
import dev.shoal.state.OriginKeys;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The events that thin clients hear of. */
public record ReplicatedEvents(Schema schema, ReplicatedTypes types) {
    /** Stands for a cause that was spawned and destroyed within the event's tick. No state has this entity. */
    private static final long FLEETING = -1;

    /** Gives each event that may be sent, with the entity that caused it, which is looked for in some states. */
    public void forEach(EventLog events, List<WorldState> states, BiConsumer<Object, Entity> sink) {
        Map<Long, Long> causes = new HashMap<>();
        events.forEach((type, cause, event) -> {
            if (causes.isEmpty()) {
                causes.put(OriginKeys.NO_CAUSE, 0L);
                IntStream.range(0, states.getLast().seats()).forEach(seat -> causes.put(OriginKeys.ofSeat(seat), 0L));
                states.forEach(state ->
                        state.query(Filter.ALL).forEach(entity -> causes.put(state.origin(entity), entity.bits())));
            }
            if (types.isSent(type.id)) {
                sink.accept(event, new Entity(causes.getOrDefault(cause, FLEETING)));
            }
        });
    }

    public boolean isSent(Schema.Entry type) {
        return types.isSent(type.id);
    }

    /** Encodes an event. Returns null if a hidden entity caused the event or is named in it. */
    public long @Nullable [] encode(Object event, Entity cause, LongPredicate visible) {
        Schema.Entry type = schema.entry(event.getClass());
        WordBuffer stream = new WordBuffer();
        type.data.flattenAny(event, stream);
        LongList words = new LongList();
        return (cause.isNone() || visible.test(cause.bits()))
                        && types.filter(type.id).cutIfOpen(stream::next, words, visible)
                ? words.toArray()
                : null;
    }

    /**
     * Decodes an event. Returns null if its constructor refuses what was sent, and throws {@code SaveException} if the
     * type is not an event.
     */
    public @Nullable Object decode(int type, long[] words) {
        VarintReader.require(
                type >= 0 && type < schema.entries.size() && schema.entries.get(type).kind == Kind.EVENT,
                "an event has no type");
        return schema.entries.get(type).data.inflateUntrusted(types.restore(type, words));
    }
}
