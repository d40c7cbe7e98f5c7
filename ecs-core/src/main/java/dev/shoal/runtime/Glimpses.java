package dev.shoal.runtime;

import dev.shoal.catalog.Schema;
import dev.shoal.replication.Disclosure;
import dev.shoal.replication.ReplicaReader;
import dev.shoal.replication.ReplicaWriter;
import dev.shoal.replication.ReplicatedEvents;
import dev.shoal.replication.ReplicatedTypes;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * State replication: filters a server's world into a {@link Glimpse} for one thin client, and writes a glimpse into
 * that client's world. It serves one thread at a time.
 */
public final class Glimpses {
    private final GameType game;
    private final Schema schema;
    private final ReplicatedTypes types;

    /** An event of the latest tick. {@code cause} is {@code Entity.NONE} if no entity caused it. */
    public record Happening(long tick, Object event, Entity cause) {}

    Glimpses(GameType game, Schema schema) {
        this.game = game;
        this.schema = schema;
        types = new ReplicatedTypes(schema);
    }

    /** A hash of which fields are unsent and which are quantised. */
    public long hash() {
        return types.hash();
    }

    /**
     * Returns what a client may know of a state. {@code visible} must accept any entity handle, and always give the
     * same answer for the same handle.
     */
    public Glimpse take(WorldState world, LongPredicate visible) {
        List<Glimpse.Row> rows = new ArrayList<>();
        new ReplicaWriter(types, StateReader.of(world).open(), visible, Disclosure.DECLARED)
                .writeRows((entity, ids, values) -> rows.add(new Glimpse.Row(entity, ids, values)));
        rows.sort(Glimpse.Row.ORDER);
        return new Glimpse(world.tick(), rows);
    }

    /** The latest tick's events that may be sent. Their causes are looked for in that tick's state and the one before. */
    public List<Happening> happenings(World world, WorldState before) {
        List<Happening> happenings = new ArrayList<>();
        new ReplicatedEvents(schema, types)
                .forEach(
                        ((AbstractWorld) world).engine.events(),
                        List.of(before, world),
                        (event, cause) -> happenings.add(new Happening(world.tick(), event, cause)));
        return happenings;
    }

    /** Encodes an event for a client. Returns null if a hidden entity caused the event or is named in it. */
    public Glimpse.@Nullable News tell(Happening happening, LongPredicate visible) {
        long[] words = new ReplicatedEvents(schema, types).encode(happening.event, happening.cause, visible);
        return words == null
                ? null
                : new Glimpse.News(happening.tick, schema.entry(happening.event.getClass()).id, words);
    }

    /**
     * Decodes an event. Returns null if its constructor refuses what was sent, and throws {@link dev.shoal.world.SaveException} if the
     * type is not an event.
     */
    public @Nullable Object eventOf(Glimpse.News news) {
        return new ReplicatedEvents(schema, types).decode(news.type(), news.words());
    }

    /** A new world for {@link #paint} to fill, in which no system has run. */
    public World canvas(WorldOptions options) {
        return new AbstractWorld(game, schema, 0, options.withThreads(1), _ -> {}) {};
    }

    /**
     * Replaces the whole state of a world from {@link #canvas}. Throws {@link dev.shoal.world.SaveException} for a glimpse that is not
     * of this game.
     */
    public void paint(World canvas, Glimpse glimpse) {
        long lastEntity =
                glimpse.rows().isEmpty() ? -1 : glimpse.rows().getLast().entity() & 0xFFFF_FFFFL;
        ReplicaReader reader = new ReplicaReader(types, ((AbstractWorld) canvas).state, glimpse.tick(), lastEntity + 1);
        glimpse.rows().forEach(row -> reader.accept(row.entity(), row.types(), row.values()));
    }
}
