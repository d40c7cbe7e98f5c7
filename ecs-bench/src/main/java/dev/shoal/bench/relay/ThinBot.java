package dev.shoal.bench.relay;

import dev.shoal.brawler.schema.Tuning;
import dev.shoal.brawler.simulation.Brain;
import dev.shoal.brawler.simulation.Brawler;
import dev.shoal.brawler.simulation.BrawlerWorld;
import dev.shoal.link.Dialer;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Status;
import dev.shoal.view.View;
import dev.shoal.world.WorldOptions;
import org.jspecify.annotations.Nullable;

/** A thin client in a brawl of four, played by a bot. Nobody ever wins, so the guns never fall silent. */
final class ThinBot implements AutoCloseable {
    static final int SEATS = 4;

    final Match match;

    ThinBot(Dialer server, int room) {
        match = Match.thin(game().withInput(this::play), server, RoomOptions.named("room " + room));
    }

    static MatchOptions game() {
        WorldOptions options = Brawler.options(SEATS, false).withSimd(false);
        Tuning.Rules rules = options.constants().stream()
                .filter(Tuning.Rules.class::isInstance)
                .map(Tuning.Rules.class::cast)
                .findFirst()
                .orElseThrow();
        return MatchOptions.of(BrawlerWorld.GAME)
                .withWorld(options.with(new Tuning.Rules(
                        1000, rules.respawnSeconds(), rules.pickupSeconds(), rules.idleSeconds(), rules.spawns())));
    }

    Status advance(long now) {
        Status status = match.advance(now).status();
        if (status == Status.ENDED) {
            throw new IllegalStateException(match.ending().orElseThrow().detail());
        }
        return status;
    }

    @Override
    public void close() {
        match.close();
    }

    private @Nullable Object play(int seat) {
        try (View view = match.view()) {
            return view == null ? null : Brain.play(view.current(), seat);
        }
    }
}
