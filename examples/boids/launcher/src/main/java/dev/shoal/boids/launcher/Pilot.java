package dev.shoal.boids.launcher;

import static java.util.Objects.requireNonNull;

import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.match.InputSource;
import dev.shoal.match.Match;
import dev.shoal.view.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The input of a match's local seats: a player for the first if there is one, and bots for the rest. */
final class Pilot implements InputSource {
    private final Supplier<Optional<Controls>> player;
    private final @Nullable Path record;
    private @Nullable Match match;

    Pilot(Supplier<Optional<Controls>> player, @Nullable Path record) {
        this.player = player;
        this.record = record;
    }

    /** Plays in this match from now on, and records it if there is a file. */
    Match board(Match next) {
        match = next;
        try {
            if (record != null) {
                next.record(record);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return next;
    }

    @Override
    public @Nullable Object read(int seat) {
        Optional<Controls> own = seat == requireNonNull(match).seats().getFirst() ? player.get() : Optional.empty();
        try (View view = match.view()) {
            return own.isPresent() || view == null
                    ? own.orElse(null)
                    : Bots.play(view.current()).get(seat);
        }
    }
}
