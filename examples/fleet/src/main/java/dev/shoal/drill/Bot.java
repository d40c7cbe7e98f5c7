package dev.shoal.drill;

import dev.shoal.brawler.simulation.Brain;
import dev.shoal.brawler.simulation.Brawler;
import dev.shoal.brawler.simulation.BrawlerWorld;
import dev.shoal.client.LobbyClient;
import dev.shoal.client.Login;
import dev.shoal.client.Seat;
import dev.shoal.client.Wish;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.view.View;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** One guest, who asks for a quick match of the brawler and plays it. */
final class Bot implements AutoCloseable {
    final String room;
    Status status = Status.CONNECTING;
    long tick;
    long checksum;
    boolean desynced;
    boolean moved;

    private final LobbyClient lobby;
    private final Seat seat;
    private final Match match;
    private @Nullable Object pad;
    private long decidedAt = -1;

    /** Throws {@link CompletionException} if it gets no seat. */
    Bot(String address, String mode, int seats, long lastTick, boolean predicts) {
        lobby = LobbyClient.logIn(address, Login.guest("bot")).join();
        seat = lobby.quickMatch(Wish.of(mode, seats)).join();
        MatchOptions options = MatchOptions.of(BrawlerWorld.GAME)
                .withWorld(Brawler.options(seat.seats(), false).withSimd(false))
                .withInput(this::play);
        RoomOptions rules = seat.room().withLastTick(lastTick);
        match = predicts ? Match.rollback(options, seat, rules) : Match.lockstep(options, seat, rules);
        match.onConfirmedTick(confirmed -> {
            tick = confirmed.tick();
            checksum = confirmed.checksum();
        });
        room = rules.name();
    }

    void advance() {
        Progress progress = match.advance(System.nanoTime());
        status = progress.status();
        desynced |= progress.notices().stream().anyMatch(Notice.Desynced.class::isInstance);
        moved |= progress.notices().stream().anyMatch(Notice.Restored.class::isInstance);
    }

    boolean isDone() {
        return status == Status.FINISHED || status == Status.ENDED;
    }

    @Override
    public void close() {
        match.close();
        seat.close();
        lobby.close();
    }

    @Override
    public String toString() {
        return match.ending().map(Notice.Ended::detail).orElse(status + " at tick " + tick);
    }

    /** It thinks ten times a second. */
    private @Nullable Object play(int number) {
        try (View view = match.view()) {
            if (view != null && tick / 6 != decidedAt) {
                decidedAt = tick / 6;
                pad = Brain.play(view.current(), number);
            }
            return pad;
        }
    }
}
