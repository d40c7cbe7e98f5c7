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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Shows a thin client's updates at any position in time, by interpolating between two of them. It reports their events
 * and changes of seats as the position passes them.
 */
public final class UpdatePlayer implements AutoCloseable {
    private static final double MUTE_SECONDS = 0.5;
    private static final long MIX = 0x9E37_79B9_7F4A_7C15L;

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

    /** Null unless it predicts. */
    private @Nullable Ahead ahead;

    /** What it needs to show the client's own entities ahead of the rest. */
    private static final class Ahead {
        final OwnEntities entities;
        final ReplicaViews views;
        double blend;

        /** The server's two states and the predicted one that {@link #merged} was made of, and then the two results. */
        List<Glimpse> sources = List.of();

        List<Glimpse> merged = List.of();

        Ahead(OwnEntities entities, ReplicaViews views) {
            this.entities = entities;
            this.views = views;
        }

        @SuppressWarnings("ReferenceEquality") // A glimpse that has not changed is the same object.
        List<Glimpse> merge(Glimpse previous, Glimpse current) {
            List<Glimpse> now = List.of(previous, current, entities.current());
            if (sources.isEmpty() || IntStream.range(0, now.size()).anyMatch(i -> now.get(i) != sources.get(i))) {
                sources = now;
                merged = List.of(entities.within(previous), entities.within(current));
            }
            return merged;
        }
    }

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

    /** From now on, {@link #predict} must come before each {@link #show}. Throws {@link IllegalArgumentException} for a class that is no system. */
    public void predictWith(List<Class<?>> systems) {
        ahead = new Ahead(
                new OwnEntities(screen.game, options, systems, this::tellPredicted),
                new ReplicaViews(replicas, options));
    }

    /** Predicts up to a tick, of which a fraction is to be shown. Returns how many ticks it has computed. */
    public int predict(long head, double blend, OwnEntities.Inputs inputs) {
        if (ahead == null) {
            return 0;
        }
        ahead.blend = blend;
        return ahead.entities.advance(latest(), head, inputs);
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
        Map.Entry<Long, Update> next = updates.ceilingEntry((long) Math.ceil(position));
        Update current = next == null ? latest() : next.getValue();
        Map.Entry<Long, Update> behind = updates.lowerEntry(current.tick());
        Update previous = behind == null ? current : behind.getValue();
        corrections += guessedFrom != WireMessage.NO_WORLD && (next != null || guessedFrom != current.tick()) ? 1 : 0;
        guessedFrom = next == null ? current.tick() : WireMessage.NO_WORLD;
        double blend = behind == null
                ? 1
                : (position - (double) previous.tick()) / (double) (current.tick() - previous.tick());
        List<Glimpse> shown = ahead == null
                ? List.of(previous.glimpse(), current.glimpse())
                : ahead.merge(previous.glimpse(), current.glimpse());
        screen.views.accept(views.show(
                        shown.getFirst(),
                        shown.getLast(),
                        current.glimpse(),
                        (float) blend,
                        position / screen.identity.ticksPerSecond(),
                        corrections)
                .including(ahead == null ? null : showOwn(ahead)));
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
        if (ahead != null) {
            screen.events.skipTo(Math.min((long) position, latest().tick()));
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
        if (ahead != null) {
            ahead.views.close();
            ahead.entities.close();
        }
    }

    private void tell(long tick, double position) {
        List<Glimpse.News> news = new ArrayList<>();
        while (!untold.isEmpty() && untold.getFirst().tick() == tick) {
            news.add(untold.removeFirst());
        }
        screen.events.confirmed(
                tick,
                decode(news),
                position - (double) tick > Math.max(3, MUTE_SECONDS * screen.identity.ticksPerSecond()));
    }

    private void tellPredicted(List<Glimpse.News> news) {
        if (!news.isEmpty()) {
            screen.events.predicted(news.getFirst().tick(), decode(news), false);
        }
    }

    /** Origin keys are never sent. So that the server's event confirms a predicted one, the key is then made of the tick and the value. */
    private List<Emitted<?>> decode(List<Glimpse.News> ofOneTick) {
        List<Emitted<?>> events = new ArrayList<>();
        Map<Long, Integer> repeats = new HashMap<>();
        for (int ordinal = 0; ordinal < ofOneTick.size(); ordinal++) {
            Glimpse.News news = ofOneTick.get(ordinal);
            Object event = replicas.eventOf(news);
            if (event != null && screen.events.types().contains(event.getClass())) {
                long value = LongStream.of(news.words())
                        .reduce(
                                news.tick() << 20 | news.type(),
                                (hash, word) -> (Long.rotateLeft(hash, 23) ^ word) * MIX);
                events.add(new Emitted<>(
                        news.tick(),
                        ahead == null
                                ? news.tick() << 20 | ordinal
                                : value * MIX + repeats.merge(value, 1, Integer::sum),
                        event));
            }
        }
        return events;
    }

    private SnapshotView showOwn(Ahead own) {
        Glimpse current = own.entities.current();
        return own.views.show(
                own.entities.previous(),
                current,
                current,
                (float) own.blend,
                ((double) current.tick() - 1 + own.blend) / screen.identity.ticksPerSecond(),
                own.entities.corrections());
    }
}
