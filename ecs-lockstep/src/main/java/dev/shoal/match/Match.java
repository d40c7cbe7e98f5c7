package dev.shoal.match;

import dev.shoal.bounds.Bounds;
import dev.shoal.layout.Kind;
import dev.shoal.link.Dialer;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.view.EventStage;
import dev.shoal.view.View;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.Emitted;
import dev.shoal.world.LogLine;
import dev.shoal.world.Migrations;
import dev.shoal.world.SaveException;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game being played or watched, in any mode. It has no thread or clock: the game's loop calls {@link #advance}. One
 * thread at a time may use it, except for {@link #view}.
 */
public final class Match implements AutoCloseable {
    private final Session session;
    private final Driver driver;
    private boolean advancing;
    private boolean closed;

    private Match(MatchOptions options, Function<Session, Driver> mode) {
        session = new Session(options);
        try {
            driver = mode.apply(session);
        } catch (Throwable failure) {
            session.close();
            throw failure;
        }
        session.publish(1);
    }

    /** Plays on this machine alone. */
    public static Match offline(MatchOptions options, long seed) {
        return new Match(
                options, session -> new OfflineDriver(session, session.game.create(seed, options.world()), null));
    }

    /** Plays on this machine alone, from a save's bytes. Throws {@link SaveException} if they cannot be loaded. */
    public static Match offline(MatchOptions options, byte[] save) {
        return offline(options, save, Migrations.NONE);
    }

    /** As {@link #offline(MatchOptions, byte[])}, from a save of an earlier version of the game. */
    public static Match offline(MatchOptions options, byte[] save, Migrations migrations) {
        return new Match(
                options,
                session -> new OfflineDriver(session, session.game.load(save, options.world(), migrations), null));
    }

    /** Plays in a room, and shows only confirmed ticks. The input delay is the round trip and a little more. */
    public static Match lockstep(MatchOptions options, Dialer relay, RoomOptions room) {
        return rollback(options.withRollbackTicks(0), relay, room);
    }

    /** Plays in a room, and predicts the other players. Clients in lockstep and with rollback may share a room. */
    public static Match rollback(MatchOptions options, Dialer relay, RoomOptions room) {
        int players = Bounds.inRange("players", options.players.orElse(1), 1, ProtocolLimits.PLAYERS_PER_CONNECTION);
        return new Match(options, session -> new LockstepDriver(session, relay, room, players));
    }

    /**
     * Plays in a room whose world only the relay computes; see {@code RelayOptions.withThinClients}. With
     * {@code withPlayers(0)} it watches. Views and events work as in the other modes; see {@link MatchOptions#withPrediction}.
     * {@link #record}, {@link #takeOver} and {@link #onConfirmedTick} throw {@link IllegalStateException}.
     */
    public static Match thin(MatchOptions options, Dialer relay, RoomOptions room) {
        int players = Bounds.inRange("players", options.players.orElse(1), 0, ProtocolLimits.PLAYERS_PER_CONNECTION);
        return new Match(options, session -> new ThinDriver(session, relay, room, players));
    }

    /** Watches a room, with no seat and no vote. */
    public static Match spectate(MatchOptions options, Dialer relay, RoomOptions room) {
        return new Match(options.withRollbackTicks(0), session -> new LockstepDriver(session, relay, room, 0));
    }

    /** Plays a replay, and checks its checksums. Throws {@link ReplayException} if it is of another game or version. */
    public static Match replay(MatchOptions options, Replay replay) {
        return new Match(replay.withOwnRevision(options), session -> {
            replay.requireSameGame(session.identity);
            return replay.history == null
                    ? new ReplayDriver(session, replay)
                    : new UpdateHistoryDriver(session, replay.history);
        });
    }

    /**
     * Does all that is due: takes messages, reads input, steps, rolls back, and calls the listeners. Call it once a frame.
     *
     * <p>If a listener, the input source or a link throws, it does all of its work first and then throws that. The match
     * goes on, and the next call that returns has the notices. What a system throws ends the match instead.
     *
     * @param nowNanos from any origin, such as {@link System#nanoTime}
     */
    public Progress advance(long nowNanos) {
        requireIdle();
        advancing = true;
        Progress progress;
        try {
            session.beginAdvance();
            Status status = session.ending() == null ? drive(nowNanos) : Status.ENDED;
            session.events.deliver(session.failures);
            session.failures.rethrow();
            progress = session.progress(status, driver.roundTripNanos(), driver.inputDelayTicks());
        } finally {
            advancing = false;
        }
        session.observers.advanced(progress);
        return progress;
    }

    /** What the latest {@link #advance} left to draw, or null while there is no world. Any thread may call it. Close the view. */
    public @Nullable View view() {
        return session.view();
    }

    /** A view of the latest confirmed tick alone, or null while there is no world. It holds less memory than {@link #view}. Close it. */
    public @Nullable View confirmedView() {
        requireOpen();
        requireWorld();
        return session.hasWorld() ? session.timeline().showConfirmed(session.ticksPerSecond()) : null;
    }

    /** As they were given. */
    public MatchOptions options() {
        return session.options;
    }

    /** Whether it was made by {@link #offline} or {@link #takeOver}. */
    public boolean isOffline() {
        return driver instanceof OfflineDriver;
    }

    /** The seats of this machine's players, in the players' order. Online it is empty until the relay has answered. */
    public List<Integer> seats() {
        return driver.seats();
    }

    /**
     * Queues a {@code @Command} of up to 16 KiB from one of {@link #seats}. It runs once, in order, in the same tick on
     * every peer, also if the link breaks meanwhile. Commands are never predicted.
     *
     * @return false, with nothing queued, if 1,024 are waiting or the match has ended
     */
    public boolean send(int seat, Object command) {
        requireOwn(seat);
        byte[] bytes = session.game.values().encode(command, Kind.COMMAND);
        Bounds.inRange("The bytes of a command", bytes.length, 0, ProtocolLimits.COMMAND_BYTES);
        return session.ending() == null && driver.send(new Payload(seat, bytes));
    }

    /**
     * Asks for a seat for one more local player, at any time. The answer is a {@link Notice.OwnSeatsChanged} or a {@link Notice.Denied}.
     *
     * @param seat the one that the player wants, or nothing for the first that is free
     * @param setups the player's {@code @Setup(perSeat = true)} records, of up to 512 bytes together
     */
    public void addPlayer(OptionalInt seat, Object... setups) {
        requireOpen();
        seat.ifPresent(wanted -> Bounds.inRange("A seat", wanted, 0, WorldOptions.MAX_SEATS - 1));
        List<byte[]> encoded = Stream.of(setups)
                .map(setup -> session.game.values().encode(setup, Kind.SEAT_SETUP))
                .toList();
        Bounds.inRange(
                "The bytes of a player's setup",
                encoded.stream()
                        .mapToInt(bytes -> new Payload(0, bytes).weight())
                        .sum(),
                0,
                ProtocolLimits.PLAYER_SETUP_BYTES);
        driver.reseat(new WireMessage.Reseat(true, seat.orElse(WireMessage.Reseat.ANY), encoded));
    }

    /** Gives up one of {@link #seats}, and is answered as {@link #addPlayer} is. Online, the last one is given up only by {@link #close}. */
    public void removePlayer(int seat) {
        requireOwn(seat);
        driver.reseat(new WireMessage.Reseat(false, seat, List.of()));
    }

    /** The game's {@code @Result}, once a system has emitted one and its tick is confirmed. Online it is the one that the relay has settled on. */
    public <T> Optional<T> result(Class<T> type) {
        return Optional.ofNullable(session.result()).map(result -> result.value(session.options.game(), type));
    }

    /**
     * Closes an online match that has its {@link #result}, and returns the next one in the same room, with the same seats and setups. That begins
     * when the other players have asked for it too, or have left, or after a minute. It has none of this match's listeners.
     */
    public Match rematch() {
        requireIdle();
        if (session.result() == null) {
            throw new IllegalStateException("Only a match that has a result can have a rematch");
        }
        MatchOptions next = session.options.forRematch(token(), seats().size(), online().round());
        Function<Session, Driver> mode = online().rematch();
        close();
        return new Match(next, mode);
    }

    /** Asks to stop or restart the clock. Online the relay decides; see {@link Notice.Denied}. */
    public void pause(boolean on) {
        requireOpen();
        driver.pause(on);
    }

    /** Asks for a speed from 25 to 400 percent. Online the relay decides. */
    public void speed(int percent) {
        requireOpen();
        driver.speed(Bounds.inRange("A speed", percent, RoomOptions.MIN_SPEED_PERCENT, RoomOptions.MAX_SPEED_PERCENT));
    }

    /** Offline: makes the next {@link #advance} compute a tick, even if the match is paused. */
    public void step() {
        requireOpen();
        offline().step();
    }

    /**
     * Offline: goes on from a save with the same seats, also after a system has thrown. A refusal changes nothing.
     *
     * @param inputs those of the next ticks, which take the place of local input until they are used up
     */
    public void load(byte[] save, List<TickInput> inputs) {
        requireIdle();
        offline().load(save, inputs);
    }

    /** Moves a replay to one of its ticks, back or forward. The next calls of {@link #advance} catch up to it. */
    public void seek(long tick) {
        requireOpen();
        driver.seek(tick);
    }

    /** Listens for an {@code @Event} as soon as it is predicted. Listeners run at the end of {@link #advance}. */
    public <T> void onEvent(Class<T> type, BiConsumer<EventStage, Emitted<T>> listener) {
        if (session.game.kindOf(type) != Kind.EVENT) {
            throw new IllegalArgumentException(type.getSimpleName() + " is not an @Event");
        }
        session.events.listen(type, listener);
    }

    /** Listens for an {@code @Event} only once it is confirmed. */
    public <T> void onConfirmedEvent(Class<T> type, Consumer<Emitted<T>> listener) {
        onEvent(type, (stage, event) -> {
            if (stage == EventStage.CONFIRMED) {
                listener.accept(event);
            }
        });
    }

    /** Listens for each tick that this peer confirms, also while it catches up. After a restore, ticks may be skipped or come again. */
    public void onConfirmedTick(Consumer<ConfirmedTick> listener) {
        requireWorld();
        session.tickListeners.add(listener);
    }

    /** Listens for the lines of the systems' {@link dev.shoal.world.Log}. Each comes once, when its tick is confirmed. */
    public void onLog(Consumer<LogLine> listener) {
        requireWorld();
        session.observers.listen(listener);
    }

    /** Adds an observer, which changes no result. It returns the call that removes it, which any thread may make. */
    public Runnable observe(MatchObserver observer) {
        requireOpen();
        requireWorld();
        return session.observers.add(observer);
    }

    /** Writes the confirmed ticks from now on to a replay file, in place of any that is there, until the match is closed. */
    public void record(Path file) throws IOException {
        requireOpen();
        requireWorld();
        session.record(file);
    }

    /** A replay of at least the last so many confirmed ticks, as far as the history reaches: for a kill-cam. */
    public Replay recent(int ticks) {
        requireOpen();
        return driver.recent(session, Bounds.inRange("ticks", ticks, 0, Integer.MAX_VALUE));
    }

    /** Makes an offline match from the confirmed state, with these seats played here and the rest by bots. This match goes on. */
    public Match takeOver(MatchOptions options, int... seats) {
        requireOpen();
        requireWorld();
        byte[] save = session.timeline().history().latestState().toBytes();
        List<Integer> local = IntStream.of(seats).boxed().distinct().toList();
        return new Match(options, other -> new OfflineDriver(other, other.game.load(save, options.world()), local));
    }

    /** The secret that holds an online match's seats. See {@link MatchOptions#withToken}. */
    public Token token() {
        return online().token();
    }

    /** The report on this match's first desync, if it has had one. It loads and compares two worlds, so it takes time. */
    public Optional<DesyncReport> desyncReport() {
        return driver instanceof LockstepDriver online ? online.desyncReport() : Optional.empty();
    }

    /** Why the status is {@link Status#ENDED}, if it is. */
    public Optional<Notice.Ended> ending() {
        return Optional.ofNullable(session.ending());
    }

    /**
     * Gives up the seats, finishes the recording, and frees the world once every view is closed.
     *
     * @throws UncheckedIOException if the recording cannot be finished. All else is closed.
     */
    @Override
    public void close() {
        if (!closed) {
            requireIdle();
            closed = true;
            driver.close();
            session.close();
            session.failures.rethrow();
        }
    }

    /** A driver that is cut short may have taken a frame and not computed it, so the match must not go on. */
    private Status drive(long nowNanos) {
        try {
            return driver.advance(nowNanos);
        } catch (Throwable thrown) {
            session.failures.add(thrown);
            session.fail("The match cannot go on", thrown);
            driver.leave();
            return Status.ENDED;
        }
    }

    private OfflineDriver offline() {
        if (driver instanceof OfflineDriver offline) {
            return offline;
        }
        throw new IllegalStateException("Only an offline match can do this");
    }

    private OnlineDriver online() {
        if (driver instanceof OnlineDriver online) {
            return online;
        }
        throw new IllegalStateException("This match has no relay");
    }

    private void requireOwn(int seat) {
        requireOpen();
        if (!seats().contains(seat)) {
            throw new IllegalArgumentException("Seat " + seat + " is not among this machine's: " + seats());
        }
    }

    private void requireWorld() {
        if (!driver.computes()) {
            throw new IllegalStateException("A thin client has neither the inputs nor the whole state");
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The match is closed");
        }
    }

    private void requireIdle() {
        requireOpen();
        if (advancing) {
            throw new IllegalStateException("The match is in advance(). Do this after that returns.");
        }
    }
}
