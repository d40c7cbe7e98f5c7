package dev.shoal.manual;

import dev.shoal.link.Dialer;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.view.Bindings;
import dev.shoal.view.EventStage;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One player's side of a duel. It draws in text. */
final class DuelClient implements AutoCloseable {
    final Match match;
    final List<String> screen = new ArrayList<>();
    final List<String> sounds = new ArrayList<>();

    private final Track ships = new Track(Filter.of(Duel.Ship.class), ShipView.AT)
            .teleportBeyond(10)
            .smoothOver(0.1);
    private final Bindings<String> sprites = new Bindings<>(
            Filter.of(Duel.Ship.class),
            (state, ship) -> "ship " + ShipView.of(state, ship).seat(),
            sprite -> sounds.add(sprite + " is gone"));

    DuelClient(Dialer relay, Supplier<Duel.Pad> pad) {
        MatchOptions options = MatchOptions.of(DuelWorld.GAME)
                .withVersion("1.0")
                .withWorld(WorldOptions.DEFAULT.withSeats(2))
                .withInput(seat -> pad.get());
        match = Match.rollback(options, relay, RoomOptions.named("duel"));

        match.onEvent(Duel.Fired.class, (stage, shot) -> {
            if (stage == EventStage.PREDICTED) {
                sounds.add("bang at " + shot.event().at());
            }
        });
    }

    Status frame(long nowNanos) {
        Progress progress = match.advance(nowNanos);
        try (View view = match.view()) {
            if (view != null) {
                draw(view);
            }
        }
        return progress.status();
    }

    private void draw(View view) {
        screen.clear();
        sprites.update(view);
        ships.update(view);
        for (int i = 0; i < ships.size(); i++) {
            screen.add(sprites.get(ships.origin(i)) + " at x = " + ships.values()[2 * i]);
        }
    }

    @Override
    public void close() {
        match.close();
    }
}
