package dev.shoal.soak;

import static java.util.Objects.requireNonNull;

import dev.shoal.link.Dialer;
import dev.shoal.link.RoomOptions;
import dev.shoal.link.Token;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.Host;
import dev.shoal.view.View;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One client: a random player on a random link, who keeps notes of all that the match tells it. */
final class Peer implements AutoCloseable {
    private static final long MILLISECOND = 1_000_000;

    final Host host;
    final int players;
    final Notes notes = new Notes();
    private final Sport sport;
    private final Dialer dialer;
    private final RoomOptions room;
    private MatchOptions options;
    private final boolean predicts;

    /** Null unless it is thin. */
    private final @Nullable Lookout lookout;

    private final RandomGenerator random;
    private final long frameNanos;
    private final Mishap mishap = new Mishap();

    /** Whether its listeners and its input source throw now and then. */
    private final boolean clumsy;

    private boolean fumbled;
    private int stonesToScatter;
    private @Nullable Match match;
    private @Nullable Token token;
    private Vec2 stick = Vec2.ZERO;
    private boolean held;
    private Status status = Status.CONNECTING;
    private long nextFrameAt;
    private boolean left;
    private long checkedTick = -1;
    /** The seat that it may add a player in, or -1. */
    private int spareSeat = -1;

    /** Null until it has seen tick zero. */
    @Nullable
    WorldOptions opening;

    private int sender;
    private int serial;

    /** With no players it is a spectator. It first dials at {@code joinsAt}. */
    Peer(
            Sport sport,
            @Nullable Lookout lookout,
            Host host,
            Dialer dialer,
            RoomOptions room,
            MatchOptions game,
            int players,
            long joinsAt,
            RandomGenerator random) {
        this.sport = sport;
        this.lookout = lookout;
        this.host = host;
        this.dialer = dialer;
        this.room = room;
        this.players = players;
        this.random = random;
        MatchOptions own = game.withPlayers(players);
        for (Object setup : players == 0 ? List.of() : sport.seatSetups(random)) {
            own = own.withSeatSetup(0, setup);
        }
        options =
                own.withInput(_ -> play()).withRollbackTicks(random.nextInt(13)).withInputDelayTicks(random.nextInt(5));
        predicts = random.nextBoolean();
        frameNanos = random.nextLong(7, 50) * MILLISECOND;
        clumsy = random.nextInt(4) == 0;
        nextFrameAt = joinsAt;
    }

    /** Draws a frame, if one is due. */
    void advance(long now) {
        if (left || now < nextFrameAt) {
            return;
        }
        nextFrameAt = now + frameNanos;
        Match playing = match == null ? join() : match;
        Progress progress;
        try {
            fumbled = false;
            progress = mishap.during(() -> playing.advance(host.nowNanos()));
        } catch (Mishap.Planted _) {
            notes.errors++;
            if (!fumbled) {
                notes.faults.add("a system's error came out of advance");
            }
            return;
        }
        if (fumbled) {
            notes.faults.add("a callback's error was swallowed");
        }
        status = progress.status();
        notes.take(progress);
        if (notes.endedByMishap()) {
            notes.errors++;
            notes.ending = null;
            left = true;
            close();
            return;
        }
        if (status == Status.RUNNING && stonesToScatter > 0) {
            playing.send(playing.seats().getFirst(), new Skirmish.Scatter(stonesToScatter));
            stonesToScatter = 0;
        }
        try (View view = playing.view()) {
            if (opening == null && view != null && view.confirmed().tick() == 0) {
                opening = sport.withSeatSetupsOf(view.confirmed(), options.world());
            }
            if (lookout != null && view != null && view.current().tick() != checkedTick) {
                checkedTick = view.current().tick();
                if (!lookout.confirms(view.confirmed(), playing.seats())) {
                    notes.faults.add("a thin client differs from what it should see in tick " + checkedTick);
                }
            }
        }
        if (status == Status.RUNNING && players > 0 && random.nextInt(20) == 0) {
            command(playing);
        }
    }

    void askFor(int firstSeat) {
        options = options.withSeats(
                IntStream.range(firstSeat, firstSeat + players).toArray());
    }

    void allowSpareSeat(int seat) {
        spareSeat = seat;
    }

    /** It does so as soon as it plays. */
    void scatter(int stones) {
        stonesToScatter = stones;
    }

    boolean hasFinished() {
        return status == Status.FINISHED;
    }

    boolean isDone() {
        return left || status == Status.FINISHED || status == Status.ENDED;
    }

    /** Does one random harm. Only a peer that {@code mayLeave} goes for good. */
    void suffer(long now, boolean mayLeave) {
        Match playing = match;
        if (playing == null) {
            return;
        }
        switch (random.nextInt(13)) {
            case 10, 11 -> {
                if (playing.seats().contains(spareSeat)) {
                    playing.removePlayer(spareSeat);
                } else if (spareSeat >= 0) {
                    playing.addPlayer(
                            OptionalInt.of(spareSeat), sport.seatSetups(random).toArray());
                }
            }
            case 0, 1 -> host.cut(random.nextBoolean(), random.nextBoolean());
            case 2 -> host.breakLink();
            case 3 -> host.changeAddress();
            case 4 -> nextFrameAt = now + random.nextLong(100, 5000) * MILLISECOND;
            case 5 -> playing.pause(random.nextInt(3) == 0);
            case 6 -> playing.speed(random.nextInt(50, 300));
            case 7 -> {
                if (status == Status.RUNNING) {
                    host.breakLink();
                    token = playing.token();
                    close();
                }
            }
            case 8 -> {
                if (mayLeave && status == Status.RUNNING) {
                    left = true;
                    close();
                }
            }
            case 9 -> {
                // In a predicted tick that is harmless, and in a confirmed one it ends this peer's match.
                if (mayLeave) {
                    mishap.arm();
                }
            }
            default -> host.cut(false, false);
        }
    }

    void heal() {
        host.cut(false, false);
        host.change(Conditions.PERFECT.withLatency(20, 0));
        if (match != null && status == Status.PAUSED) {
            match.pause(false);
        }
    }

    Match match() {
        return requireNonNull(match);
    }

    @Override
    public void close() {
        if (match != null) {
            match.close();
            match = null;
            status = Status.CONNECTING;
            notes.forgetEvents();
        }
    }

    @Override
    public String toString() {
        return status
                + (lookout != null
                        ? " thin"
                        : players == 0 ? " spectator" : predicts ? " with rollback" : " in lockstep");
    }

    private Match join() {
        MatchOptions mine = token == null ? options : options.withToken(token);
        mine = predicts ? sport.prediction().map(mine::withPrediction).orElse(mine) : mine;
        Match joined = lookout != null
                ? Match.thin(mine, dialer, room)
                : players == 0
                        ? Match.spectate(mine, dialer, room)
                        : predicts ? Match.rollback(mine, dialer, room) : Match.lockstep(mine, dialer, room);
        joined.onEvent(sport.event, (_, _) -> fumble());
        notes.listenTo(joined, sport.event);
        if (lookout == null) {
            joined.onConfirmedTick(_ -> fumble());
            joined.onConfirmedTick(notes.ticks::add);
        }
        sender = random.nextInt();
        serial = 0;
        match = joined;
        return joined;
    }

    private void fumble() {
        if (clumsy && random.nextInt(10) == 0) {
            fumbled = true;
            throw new Mishap.Planted();
        }
    }

    private @Nullable Object play() {
        fumble();
        if (random.nextInt(10) == 0) {
            stick = Vec2.of(Fix.ratio(random.nextInt(-9, 10), 9), Fix.ratio(random.nextInt(-9, 10), 9));
            held = random.nextBoolean();
        }
        return sport.input(stick, held, random.nextInt(15) == 0);
    }

    private void command(Match playing) {
        try (View view = requireNonNull(playing.view())) {
            int seat = playing.seats().get(players - 1);
            for (Object command : sport.commands(view.current(), seat, sender, serial, random)) {
                serial += playing.send(seat, command) ? 1 : 0;
            }
        }
    }
}
