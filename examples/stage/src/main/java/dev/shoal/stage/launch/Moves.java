package dev.shoal.stage.launch;

import dev.shoal.world.TickInput;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one seat does in one tick. A game without an {@code @Input} has null for it. */
public record Moves(@Nullable Object input, List<Object> commands) {
    public static Moves of(Object input) {
        return new Moves(input, List.of());
    }

    static TickInput together(List<Moves> seats) {
        TickInput all = TickInput.of(
                seats.stream().map(Moves::input).filter(Objects::nonNull).toArray());
        for (int seat = 0; seat < seats.size(); seat++) {
            for (Object command : seats.get(seat).commands) {
                all = all.withCommand(seat, command);
            }
        }
        return all;
    }
}
