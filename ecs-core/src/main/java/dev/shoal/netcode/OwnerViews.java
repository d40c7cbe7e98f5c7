package dev.shoal.netcode;

import dev.shoal.engine.WorldInternals;
import dev.shoal.layout.Kind;
import dev.shoal.replication.Precision;
import dev.shoal.replication.ReplicaWriter;
import dev.shoal.replication.ReplicatedTypes;
import dev.shoal.runtime.Glimpse;
import dev.shoal.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** Filters a server's world for the thin clients that predict. It serves one thread at a time. */
public final class OwnerViews {
    private final WorldInternals world;
    private final ReplicatedTypes types;
    private final BitSet revealed;
    private final BitSet exact;

    /** Throws {@link IllegalArgumentException} for a class that is no component of the game. */
    public OwnerViews(World server, List<Class<?>> revealed, List<Class<?>> exact) {
        world = server.derive(WorldInternals.OF_STATE);
        types = new ReplicatedTypes(world.reader().state().schema());
        this.revealed = ids(revealed);
        this.exact = ids(exact);
    }

    /** Whether a row is of an entity that its client predicts. */
    public static boolean isOwned(Glimpse.Row row) {
        return row.types().length > 0 && Precision.of(row.types()[0]).isOwned();
    }

    /** As {@code Glimpses.take}. {@code owned} is asked only about visible entities. */
    public Glimpse take(long tick, LongPredicate visible, LongPredicate owned) {
        Map<Long, Boolean> verdicts = new HashMap<>();
        return glimpse(tick, new ReplicaWriter(types, world.reader(), visible, (entity, type) -> {
            if (entity != 0 && verdicts.computeIfAbsent(entity, owned::test)) {
                return revealed.get(type) ? Precision.REVEALED : Precision.OWNED;
            }
            return entity == 0 || exact.get(type) ? Precision.EXACT : Precision.DECLARED;
        }));
    }

    static Glimpse glimpse(long tick, ReplicaWriter writer) {
        List<Glimpse.Row> rows = new ArrayList<>();
        writer.writeRows((entity, ids, values) -> rows.add(new Glimpse.Row(entity, ids, values)));
        rows.sort(Glimpse.Row.ORDER);
        return new Glimpse(tick, rows);
    }

    private BitSet ids(List<Class<?>> components) {
        BitSet ids = new BitSet();
        components.forEach(type -> ids.set(world.reader().state().schema().entry(type, Kind.COMPONENT).id));
        return ids;
    }
}
