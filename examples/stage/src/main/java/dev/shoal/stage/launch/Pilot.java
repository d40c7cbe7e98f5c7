package dev.shoal.stage.launch;

import static java.util.Objects.requireNonNull;

import dev.shoal.match.InputSource;
import dev.shoal.match.Match;
import dev.shoal.view.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The moves of a match's local seats: a player's for the first if there is one, and bots' for the rest. */
final class Pilot implements InputSource {
    private final Title title;
    private final boolean withHuman;
    private final @Nullable Path record;
    private final Map<Integer, Decision> decisions = new HashMap<>();
    private @Nullable Match match;

    private record Decision(long tick, Moves moves) {}

    Pilot(Title title, boolean withHuman, @Nullable Path record) {
        this.title = title;
        this.withHuman = withHuman;
        this.record = record;
    }

    /** Plays in this match from now on, and records it if there is a file. */
    Match board(Match next) {
        match = next;
        decisions.clear();
        try {
            if (record != null) {
                next.record(record);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return next;
    }

    /** A bot decides once a tick. */
    @Override
    public @Nullable Object read(int seat) {
        Match playing = requireNonNull(match);
        Optional<Moves> own = withHuman && seat == playing.seats().getFirst() ? title.human() : Optional.empty();
        try (View view = playing.view()) {
            if (own.isPresent() || view == null) {
                return own.map(moves -> send(playing, seat, moves))
                        .map(Moves::input)
                        .orElse(null);
            }
            Decision decision = decisions.get(seat);
            if (decision == null || decision.tick != view.current().tick()) {
                decision = new Decision(view.current().tick(), send(playing, seat, title.play(view.current(), seat)));
                decisions.put(seat, decision);
            }
            return decision.moves.input();
        }
    }

    private static Moves send(Match match, int seat, Moves moves) {
        moves.commands().forEach(command -> match.send(seat, command));
        return moves;
    }
}
