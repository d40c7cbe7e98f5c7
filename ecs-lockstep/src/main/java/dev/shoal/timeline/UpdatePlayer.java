package dev.shoal.timeline;

import static java.util.Objects.requireNonNull;

import dev.shoal.runtime.Glimpse;
import dev.shoal.runtime.Glimpses;
import dev.shoal.runtime.Harness;
import dev.shoal.stream.Update;
import dev.shoal.stream.UpdateHistory;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.Emitted;
import dev.shoal.world.WorldOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Shows a thin client's updates at any position in time, by interpolating between two of them. It reports their events
 * and changes of seats as the position passes them.
 */
public final class UpdatePlayer implements AutoCloseable {
    private static final double MUTE_SECONDS = 0.5;

    private final Screen screen;
    private final WorldOptions options;
    private final Glimpses replicas;
    private final ReplicaViews views;
    private final NavigableMap<Long, Update> updates = new TreeMap<>();
    private final Deque<Glimpse.News> untold = new ArrayDeque<>();
    private Frame noticed;
    private long noticedTick = WireMessage.NO_WORLD;
    private long guessedFrom = WireMessage.NO_WORLD;
    private long corrections;

    /** The parts of a match that hear what is shown. */
    public record Screen(
            Harness game,
            Identity identity,
            EventDeduplicator events,
            Consumer<SnapshotView> views,
            FrameListener frames) {}

    /** Hears a tick's frame, with the one that was heard before it. */
    public interface FrameListener {
        void passed(long tick, Frame before, Frame frame);
    }

    /** {@code options} have the match's seats and setup. */
    public UpdatePlayer(Screen screen, WorldOptions options) {
        this.screen = screen;
        this.options = options;
        replicas = screen.game.glimpses();
        views = new ReplicaViews(replicas, options);
        noticed = Frame.blank(options.seats(), 0);
    }

    public boolean isEmpty() {
        return updates.isEmpty();
    }

    public Update latest() {
        return requireNonNull(updates.lastEntry()).getValue();
    }

    /** Keeps only the events that no earlier update had. */
    public void add(Update update) {
        long known = isEmpty() ? WireMessage.NO_WORLD : updates.lastKey();
        if (update.tick() > known) {
            List<Glimpse.News> news =
                    update.news().stream().filter(event -> event.tick() > known).toList();
            updates.put(update.tick(), new Update(update.glimpse(), update.frame(), news));
            untold.addAll(news);
        }
    }

    public void dropBefore(long tick) {
        Long needed = updates.floorKey(tick);
        Long earlier = needed == null ? null : updates.lowerKey(needed);
        if (earlier != null) {
            updates.headMap(earlier).clear();
        }
    }

    /** Lets the events after a tick be told again, and those up to it never. */
    public void rewind(long tick) {
        untold.clear();
        updates.values().stream()
                .flatMap(update -> update.news().stream())
                .filter(event -> event.tick() > tick)
                .forEach(untold::add);
        screen.events.rewind();
    }

    /** Shows a position, in ticks. Past the latest update, it extrapolates from the last two. */
    public void show(double position) {
        Map.Entry<Long, Update> ahead = updates.ceilingEntry((long) Math.ceil(position));
        Update current = ahead == null ? latest() : ahead.getValue();
        Map.Entry<Long, Update> behind = updates.lowerEntry(current.tick());
        Update previous = behind == null ? current : behind.getValue();
        corrections += guessedFrom != WireMessage.NO_WORLD && (ahead != null || guessedFrom != current.tick()) ? 1 : 0;
        guessedFrom = ahead == null ? current.tick() : WireMessage.NO_WORLD;
        double blend = behind == null
                ? 1
                : (position - (double) previous.tick()) / (double) (current.tick() - previous.tick());
        screen.views.accept(views.show(
                previous.glimpse(),
                current.glimpse(),
                (float) blend,
                position / screen.identity.ticksPerSecond(),
                corrections));
        if (current.tick() > noticedTick) {
            for (Update passed :
                    updates.subMap(noticedTick, false, current.tick(), true).values()) {
                screen.frames.passed(passed.tick(), noticed, passed.frame());
                noticed = passed.frame();
            }
            noticedTick = current.tick();
        }
        while (!untold.isEmpty() && (double) untold.getFirst().tick() < position + 1) {
            tell(untold.getFirst().tick(), position);
        }
    }

    /** From at least so many ticks before the one on show, as far as it has them. */
    public UpdateHistory recent(int ticks) {
        long last = Math.max(noticedTick, updates.firstKey());
        return new UpdateHistory(
                screen.identity,
                options,
                List.copyOf(updates.subMap(
                                Objects.requireNonNullElse(updates.floorKey(last - ticks), updates.firstKey()),
                                true,
                                last,
                                true)
                        .values()));
    }

    @Override
    public void close() {
        views.close();
    }

    private void tell(long tick, double position) {
        List<Emitted<?>> events = new ArrayList<>();
        for (int ordinal = 0; !untold.isEmpty() && untold.getFirst().tick() == tick; ordinal++) {
            Object event = replicas.eventOf(untold.removeFirst());
            if (event != null && screen.events.types().contains(event.getClass())) {
                events.add(new Emitted<>(tick, tick << 20 | ordinal, event));
            }
        }
        screen.events.confirmed(
                tick, events, position - (double) tick > Math.max(3, MUTE_SECONDS * screen.identity.ticksPerSecond()));
    }
}
