package dev.shoal.timeline;

import static java.util.Objects.requireNonNull;

import dev.shoal.netcode.OwnerViews;
import dev.shoal.netcode.Predictor;
import dev.shoal.runtime.Glimpse;
import dev.shoal.runtime.Harness;
import dev.shoal.stream.Update;
import dev.shoal.wire.Frame;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.WorldOptions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Client-side prediction with server reconciliation: it runs a thin client's own entities ahead on its own input. On each update it goes back
 * to the server's state, and runs the inputs since then again.
 */
public final class OwnEntities implements AutoCloseable {
    /** The server is further behind than this only when the link has stalled. */
    private static final int MAX_AHEAD_TICKS = 128;

    private final Predictor predictor;
    private final FrameReader reader;
    private final int inputBytes;
    private final Consumer<List<Glimpse.News>> events;
    private long baseTick = WireMessage.NO_WORLD;
    private @Nullable Glimpse previous;
    private @Nullable Glimpse current;
    private long corrections;

    /** A system has thrown, and would again until the next update. */
    private boolean blocked;

    /** The local players' input for a tick, within a frame like the given one. */
    public interface Inputs {
        Frame predict(long tick, Frame like);
    }

    /** {@code events} hears those of each predicted tick, each time that it is computed. */
    OwnEntities(Harness game, WorldOptions options, List<Class<?>> systems, Consumer<List<Glimpse.News>> events) {
        predictor = new Predictor(game, options, systems);
        reader = new FrameReader(game);
        inputBytes = game.inputs().sizeBytes();
        this.events = events;
    }

    /** Predicts up to a tick, and returns how many ticks it has computed. */
    int advance(Update latest, long head, Inputs inputs) {
        Frame like = new Frame(
                latest.frame().statuses(),
                new byte[latest.frame().seats() * inputBytes],
                List.of(),
                100,
                Frame.RUNNING);
        long last = Math.clamp(head, latest.tick(), latest.tick() + MAX_AHEAD_TICKS);
        Glimpse shown = null;
        if (latest.tick() != baseTick) {
            shown = current;
            baseTick = latest.tick();
            blocked = false;
            predictor.rebase(latest.glimpse(), reader.read(inputs.predict(baseTick, like)));
            current = predictor.own();
            previous = current;
            corrections += shown != null && shown.tick() <= baseTick && !agrees(shown, current) ? 1 : 0;
        }
        int steps = 0;
        for (; !blocked && predictor.tick() < last; steps++) {
            long tick = predictor.tick() + 1;
            try {
                events.accept(predictor.step(reader.read(inputs.predict(tick, like))));
            } catch (SystemFailedException _) {
                blocked = true;
                corrections++;
                break;
            }
            if (tick >= last - 1 || (shown != null && tick == shown.tick())) {
                previous = current;
                current = predictor.own();
                corrections += shown != null && tick == shown.tick() && !agrees(shown, current) ? 1 : 0;
            }
        }
        return steps;
    }

    /** Only after the first {@link #advance}. */
    Glimpse previous() {
        return requireNonNull(previous);
    }

    Glimpse current() {
        return requireNonNull(current);
    }

    long corrections() {
        return corrections;
    }

    /** A state of the server's, with the own entities as they are predicted. */
    Glimpse within(Glimpse server) {
        SortedMap<Integer, Glimpse.Row> bySlot = new TreeMap<>();
        Stream.concat(
                        server.rows().stream().filter(row -> !OwnerViews.isOwned(row)),
                        current().rows().stream().filter(row -> row.entity() != 0))
                .forEach(row -> bySlot.put(row.entity() == 0 ? -1 : (int) row.entity(), row));
        return new Glimpse(server.tick(), List.copyOf(bySlot.values()));
    }

    @Override
    public void close() {
        predictor.close();
    }

    /** Whether the entities that both have are the same. Predicted spawns have no lasting handles, and are left out. */
    private boolean agrees(Glimpse before, Glimpse after) {
        Map<Long, Glimpse.Row> rows = new HashMap<>();
        before.rows().forEach(row -> rows.put(row.entity(), row));
        return after.rows().stream()
                .filter(row -> row.entity() != 0 && predictor.isKnownToServer(row.entity()))
                .allMatch(row -> {
                    Glimpse.Row other = rows.get(row.entity());
                    return other == null
                            || (Arrays.equals(row.types(), other.types())
                                    && Arrays.deepEquals(row.values(), other.values()));
                });
    }
}
