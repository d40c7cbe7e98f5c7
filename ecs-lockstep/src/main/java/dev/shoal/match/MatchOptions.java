package dev.shoal.match;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bounds;
import dev.shoal.link.Prediction;
import dev.shoal.link.Token;
import dev.shoal.runtime.GameType;
import dev.shoal.uplink.Handshake;
import dev.shoal.wire.Caller;
import dev.shoal.wire.Identity;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game, and how this peer plays it. Each {@code with} method returns a changed copy. */
public final class MatchOptions {
    /** The most ticks that a match can predict. */
    public static final int MAX_ROLLBACK_TICKS = 128;

    private final GameType game;
    private String version = "";
    private WorldOptions world = WorldOptions.DEFAULT;

    TickInputSource input = (_, _) -> null;
    boolean inputPerTick;
    List<Integer> seats = List.of();
    int round;
    OptionalInt players = OptionalInt.empty();
    List<Map.Entry<Integer, Object>> seatSetups = List.of();
    String playerName = "";
    int rollbackTicks = 8;
    int inputDelayTicks = 1;
    int catchUpTicks = 16;
    int historySeconds = 10;

    @Nullable
    Token token;

    @Nullable
    Consumer<Runnable> worker;

    private @Nullable Prediction prediction;

    private MatchOptions(GameType game) {
        this.game = game;
    }

    /** Takes a generated world's {@code GAME}. */
    public static MatchOptions of(GameType game) {
        return new MatchOptions(requireNonNull(game));
    }

    /**
     * Up to 64 characters that all peers and replays must share. Change it with every change to what systems compute:
     * Shoal compares their names and their order, but not their code.
     */
    public MatchOptions withVersion(String text) {
        Bounds.inRange("The length of a version", text.length(), 0, Identity.MAX_VERSION_LENGTH);
        return changed(copy -> copy.version = Bounds.printable("A version", text));
    }

    /** Config, threads and limits. The seats and the setup count offline, and for the client that makes a room. */
    public MatchOptions withWorld(WorldOptions options) {
        return changed(copy -> copy.world = requireNonNull(options));
    }

    /** Where the local players' input comes from. By default it is all zeros. */
    public MatchOptions withInput(InputSource source) {
        requireNonNull(source);
        return changed(copy -> {
            copy.input = (seat, _) -> source.read(seat);
            copy.inputPerTick = false;
        });
    }

    /** In place of {@link #withInput}, for a source that wants to know the tick. */
    public MatchOptions withTickInput(TickInputSource source) {
        return changed(copy -> {
            copy.input = requireNonNull(source);
            copy.inputPerTick = true;
        });
    }

    /** In place of {@link #withPlayers}: a local player in each of these seats. Online, the match ends as {@code ROOM_FULL} unless all are free. */
    public MatchOptions withSeats(int... wanted) {
        List<Integer> list = IntStream.of(wanted)
                .map(seat -> Bounds.inRange("A seat", seat, 0, WorldOptions.MAX_SEATS - 1))
                .boxed()
                .toList();
        if (list.isEmpty() || Set.copyOf(list).size() < list.size()) {
            throw new IllegalArgumentException("Give one or more different seats, not " + list);
        }
        return withPlayers(list.size()).changed(copy -> copy.seats = list);
    }

    /** The players at this machine: online from 1, the default, to 8. Offline the default is every seat, and bots get the rest. */
    public MatchOptions withPlayers(int count) {
        return changed(copy -> {
            copy.players = OptionalInt.of(Bounds.inRange("players", count, 0, WorldOptions.MAX_SEATS));
            copy.seats = List.of();
        });
    }

    /**
     * A local player's own {@code @Setup(perSeat = true)} record, for an online match. In one that has begun, the seat has it from the player's first tick. Players count
     * from zero. A player's records take up to 512 bytes together.
     */
    public MatchOptions withSeatSetup(int player, Object setup) {
        Map.Entry<Integer, Object> entry =
                Map.entry(Bounds.inRange("player", player, 0, ProtocolLimits.PLAYERS_PER_CONNECTION - 1), setup);
        return changed(copy -> copy.seatSetups =
                Stream.concat(seatSetups.stream(), Stream.of(entry)).toList());
    }

    /** Up to 64 characters that stand for this client in the relay's log. A name for other players goes in a seat's setup. */
    public MatchOptions withPlayerName(String name) {
        Bounds.inRange("The length of a player's name", name.length(), 0, Caller.MAX_TEXT_LENGTH);
        return changed(copy -> copy.playerName = Bounds.printable("A player's name", name));
    }

    /** How far {@link Match#rollback} predicts, 8 ticks by default. A link that needs more gets more input delay. */
    public MatchOptions withRollbackTicks(int ticks) {
        return changed(copy -> copy.rollbackTicks = Bounds.inRange("rollbackTicks", ticks, 0, MAX_ROLLBACK_TICKS));
    }

    /** The least delay from an input to the tick that shows it, online: up to 128 ticks, and 1 by default. */
    public MatchOptions withInputDelayTicks(int ticks) {
        return changed(copy -> copy.inputDelayTicks = Bounds.inRange("inputDelayTicks", ticks, 0, MAX_ROLLBACK_TICKS));
    }

    /** The most ticks that one {@link Match#advance} computes beyond a rollback: 16 by default. */
    public MatchOptions withCatchUpTicks(int ticks) {
        return changed(copy -> copy.catchUpTicks = Bounds.inRange("catchUpTicks", ticks, 1, 1_000_000));
    }

    /** How far back {@link Match#recent} reaches: up to 600 seconds, and 10 by default. It costs a snapshot for every two. */
    public MatchOptions withHistorySeconds(int seconds) {
        return changed(copy -> copy.historySeconds = Bounds.inRange("historySeconds", seconds, 0, 600));
    }

    /** Takes back the seats of an earlier match's {@link Match#token}, as after a crash. */
    public MatchOptions withToken(Token earlier) {
        return changed(copy -> copy.token = requireNonNull(earlier));
    }

    /**
     * Saves and loads large states on an executor: the snapshots of a join, a desync's evidence and a recording's
     * keyframes. By default each {@link Match#advance} does a slice of that work, of a few milliseconds. To compute a past
     * tick again, the executor may also run the game's systems and timer, in a second world.
     */
    public MatchOptions withWorker(Consumer<Runnable> executor) {
        return changed(copy -> copy.worker = requireNonNull(executor));
    }

    /** Lets a {@linkplain Match#thin thin client} show its own input at once. It counts only if the server's options have it too. */
    public MatchOptions withPrediction(Prediction what) {
        return changed(copy -> copy.prediction = requireNonNull(what));
    }

    /** As given to {@link #withPrediction}. */
    public Optional<Prediction> prediction() {
        return Optional.ofNullable(prediction);
    }

    /** As given to {@link #of}. */
    public GameType game() {
        return game;
    }

    /** As given to {@link #withVersion}, or empty. */
    public String version() {
        return version;
    }

    /** As given to {@link #withWorld}. */
    public WorldOptions world() {
        return world;
    }

    Handshake.Applicant applicant(int count, boolean thin) {
        return new Handshake.Applicant(
                playerName,
                token,
                count,
                seatSetups,
                count == 0 ? List.of() : seats,
                round,
                thin,
                thin && count > 0 && prediction != null);
    }

    /** The relay keeps the seats and their setups. */
    MatchOptions forRematch(Token held, int players, int finishedRound) {
        return (players == 0 ? this : withToken(held).withPlayers(players)).changed(copy -> {
            copy.round = finishedRound + 1;
            copy.seatSetups = List.of();
        });
    }

    private MatchOptions changed(Consumer<MatchOptions> change) {
        MatchOptions copy = new MatchOptions(game);
        copy.version = version;
        copy.world = world;
        copy.input = input;
        copy.inputPerTick = inputPerTick;
        copy.seats = seats;
        copy.round = round;
        copy.prediction = prediction;
        copy.players = players;
        copy.seatSetups = seatSetups;
        copy.playerName = playerName;
        copy.rollbackTicks = rollbackTicks;
        copy.inputDelayTicks = inputDelayTicks;
        copy.catchUpTicks = catchUpTicks;
        copy.historySeconds = historySeconds;
        copy.token = token;
        copy.worker = worker;
        change.accept(copy);
        return copy;
    }
}
