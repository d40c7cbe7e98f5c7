package dev.shoal.netcode;

import static java.util.Objects.requireNonNull;

import dev.shoal.engine.WorldInternals;
import dev.shoal.replication.Disclosure;
import dev.shoal.replication.Precision;
import dev.shoal.replication.ReplicaReader;
import dev.shoal.replication.ReplicaWriter;
import dev.shoal.replication.ReplicatedEvents;
import dev.shoal.replication.ReplicatedTypes;
import dev.shoal.runtime.Glimpse;
import dev.shoal.runtime.Harness;
import dev.shoal.state.State;
import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Entity;
import dev.shoal.world.Snapshot;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The world in which a thin client runs some systems ahead of the server, for its own entities. It serves one thread at a time. */
public final class Predictor implements AutoCloseable {
    private final World world;
    private final WorldInternals internals;
    private final State state;
    private final ReplicatedTypes types;

    /** The slots of the entities that the server has sent and that are not the client's. */
    private final BitSet foreign = new BitSet();

    /** Above every slot that the server has ever sent, so that a predicted spawn is never taken for an entity of an update. */
    private long firstFreeSlot;

    /** What the world is restored to after a system has thrown. */
    private final Snapshot blank;

    private final Disclosure onlyOwn = new Disclosure() {
        @Override
        public Precision of(long entity, int type) {
            return entity == 0 ? Precision.EXACT : Precision.OWNED;
        }

        @Override
        public boolean includes(long entity) {
            return isOwn(entity);
        }
    };

    /** Throws {@link IllegalArgumentException} for a class that is no system of the game. */
    public Predictor(Harness game, WorldOptions options, List<Class<?>> systems) {
        world = game.glimpses().canvas(options);
        try {
            internals = world.derive(WorldInternals.OF_STATE);
            state = internals.reader().state();
            types = new ReplicatedTypes(state.schema());
            internals
                    .engine()
                    .predictOnly(
                            systems.stream().mapToInt(state.schema()::systemId).toArray(), this::isOwn);
            blank = world.snapshot();
        } catch (RuntimeException refusal) {
            world.close();
            throw refusal;
        }
    }

    public long tick() {
        return world.tick();
    }

    /** Goes back to a state of the server's. {@code input} is that of its tick, which systems see as the previous one. */
    public void rebase(Glimpse server, TickInput input) {
        world.restore(blank);
        foreign.clear();
        for (Glimpse.Row row : server.rows()) {
            firstFreeSlot = Math.max(firstFreeSlot, (row.entity() & 0xFFFF_FFFFL) + 1);
        }
        ReplicaReader reader = new ReplicaReader(types, state, server.tick(), firstFreeSlot);
        for (Glimpse.Row row : server.rows()) {
            reader.accept(row.entity(), row.types(), row.values());
            if (row.entity() != 0 && !OwnerViews.isOwned(row)) {
                foreign.set(EntityIndex.slotOf(row.entity()));
            }
        }
        state.seats().accept(input);
        internals.engine().extensions().tellOfRestore();
    }

    /** Computes a tick, and returns its events as the server would send them. */
    public List<Glimpse.News> step(TickInput input) {
        world.step(input);
        List<Glimpse.News> news = new ArrayList<>();
        ReplicatedEvents events = new ReplicatedEvents(state.schema(), types);
        internals.engine().events().forEach((type, _, event) -> {
            if (events.isSent(type)) {
                news.add(new Glimpse.News(
                        world.tick(), type.id, requireNonNull(events.encode(event, Entity.NONE, _ -> true))));
            }
        });
        return news;
    }

    /** The singletons and the client's own entities. */
    public Glimpse own() {
        return OwnerViews.glimpse(world.tick(), new ReplicaWriter(types, internals.reader(), _ -> true, onlyOwn));
    }

    /** Whether the server has ever sent an entity of this slot. If not, the entity is a predicted spawn. */
    public boolean isKnownToServer(long entity) {
        return EntityIndex.slotOf(entity) < firstFreeSlot;
    }

    @Override
    public void close() {
        blank.close();
        world.close();
    }

    private boolean isOwn(long entity) {
        return !foreign.get(EntityIndex.slotOf(entity));
    }
}
