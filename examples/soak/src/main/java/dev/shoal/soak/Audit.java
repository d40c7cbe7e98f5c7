package dev.shoal.soak;

import static java.util.Objects.requireNonNull;

import dev.shoal.match.ConfirmedTick;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.view.View;
import dev.shoal.world.Issued;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Holds what the peers were told against a plain world that steps on the confirmed inputs. */
final class Audit {
    private final Map<Long, Long> checksums = new HashMap<>();
    private final Set<Long> events = new HashSet<>();
    private final Optional<Object> result;
    private final long lastTick;
    private final Sport sport;
    private final List<String> faults = new ArrayList<>();

    /** {@code ticks} are all of the match's, in order. */
    Audit(Sport sport, long seed, WorldOptions options, List<ConfirmedTick> ticks) {
        this.sport = sport;
        Map<Integer, Integer> nextSerials = new HashMap<>();
        try (World world = sport.create(seed, options)) {
            checksums.put(0L, world.checksum());
            for (ConfirmedTick tick : ticks) {
                world.step(tick.input());
                checksums.put(world.tick(), world.checksum());
                world.events(sport.event).forEach(event -> events.add(event.origin()));
                for (Issued<Object> issued : tick.input().commands()) {
                    if (issued.command() instanceof Skirmish.Strike strike
                            && strike.serial() != nextSerials.merge(strike.sender(), 1, Integer::sum) - 1) {
                        faults.add("a command was lost, doubled or out of order in tick " + tick.tick());
                    }
                }
            }
            result = world.result(Object.class);
            lastTick = world.tick();
        }
    }

    /** Only a peer that {@code computes} knows the events' origin keys. */
    void check(Notes notes, boolean computes) {
        faults.addAll(notes.faults);
        notes.ticks.forEach(tick -> check("a peer", tick.tick(), tick.checksum()));
        if (computes
                && !notes.results.stream()
                        .allMatch(heard -> heard.tick() == lastTick
                                && result.equals(Optional.of(heard.value(sport.game(), Object.class))))) {
            faults.add("a peer has another result than the plain run");
        }
        if (notes.hasUnsettledEvents() || (computes && !events.containsAll(notes.confirmedEvents))) {
            faults.add("an event was never settled, or confirmed without happening");
        }
    }

    /** Plays a replay to a tick, and takes over there offline. */
    void check(MatchOptions game, Replay replay, long tick) {
        Replay.Verification whole = replay.verify(game);
        check("the replay", replay.lastTick(), whole.checksum());
        try (Match watched = Match.replay(game.withCatchUpTicks(10_000), replay)) {
            watched.seek(tick);
            watched.advance(0);
            try (Match offline = watched.takeOver(game, 0);
                    View view = requireNonNull(offline.view())) {
                check("an offline match", tick, view.current().checksum());
            }
        }
    }

    Optional<String> firstFault() {
        return faults.stream().findFirst();
    }

    private void check(String who, long tick, long checksum) {
        if (!Objects.equals(checksums.get(tick), checksum)) {
            faults.add(who + " differs from the plain run in tick " + tick);
        }
    }
}
