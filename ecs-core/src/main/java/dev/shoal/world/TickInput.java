package dev.shoal.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a step takes from outside: each seat's input and status, and the commands. Immutable. */
public final class TickInput {
    /** Every seat present, with an input of all zeros. */
    public static final TickInput NONE = of();

    private final List<Object> inputs;
    private final List<SeatStatus> statuses;
    private final List<Issued<Object>> commands;

    private TickInput(List<Object> inputs, List<SeatStatus> statuses, List<Issued<Object>> commands) {
        this.inputs = inputs;
        this.statuses = statuses;
        this.commands = commands;
    }

    /** Takes the {@code @Input} records of seat 0, 1 and so on. Later seats get all zeros. */
    public static TickInput of(Object... inputs) {
        return new TickInput(List.of(inputs), List.of(), List.of());
    }

    /** A copy with the statuses of seat 0, 1 and so on. Later seats are {@link SeatStatus#PRESENT}. */
    public TickInput withStatuses(SeatStatus... ofSeats) {
        return new TickInput(inputs, List.of(ofSeats), commands);
    }

    /** A copy with one more {@code @Command} record. */
    public TickInput withCommand(int seat, Object command) {
        Objects.checkIndex(seat, WorldOptions.MAX_SEATS);
        List<Issued<Object>> more = new ArrayList<>(commands);
        more.add(new Issued<>(seat, commands.size(), requireNonNull(command)));
        return new TickInput(inputs, statuses, Collections.unmodifiableList(more));
    }

    /** The number of seats up to the last that has an input or a status here. */
    public int seats() {
        return Math.max(inputs.size(), statuses.size());
    }

    /** Null stands for all zeros. */
    public @Nullable Object input(int seat) {
        return seat < inputs.size() ? inputs.get(seat) : null;
    }

    /** {@link SeatStatus#PRESENT} unless another was given. */
    public SeatStatus status(int seat) {
        return seat < statuses.size() ? statuses.get(seat) : SeatStatus.PRESENT;
    }

    /** In the order in which they were given. */
    public List<Issued<Object>> commands() {
        return commands;
    }
}
