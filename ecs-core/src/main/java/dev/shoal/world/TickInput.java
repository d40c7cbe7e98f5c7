package dev.shoal.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that a step takes from outside: each seat's input and status, and the commands. Immutable. */
public final class TickInput {
    /** Every seat present, with an input of all zeros. */
    public static final TickInput NONE = of();

    private final List<Object> inputs;
    private final List<SeatStatus> statuses;
    private final List<Issued<Object>> commands;

    private final Map<Integer, List<Object>> seatSetups;
    private final Map<Integer, Integer> viewLags;

    private TickInput(
            List<Object> inputs,
            List<SeatStatus> statuses,
            List<Issued<Object>> commands,
            Map<Integer, List<Object>> seatSetups,
            Map<Integer, Integer> viewLags) {
        this.seatSetups = seatSetups;
        this.viewLags = viewLags;
        this.inputs = inputs;
        this.statuses = statuses;
        this.commands = commands;
    }

    /** Takes the {@code @Input} records of seat 0, 1 and so on. Later seats get all zeros. */
    public static TickInput of(Object... inputs) {
        return new TickInput(List.of(inputs), List.of(), List.of(), Map.of(), Map.of());
    }

    /** A copy with the statuses of seat 0, 1 and so on. Later seats are {@link SeatStatus#PRESENT}. */
    public TickInput withStatuses(SeatStatus... ofSeats) {
        return new TickInput(inputs, List.of(ofSeats), commands, seatSetups, viewLags);
    }

    /** A copy with one more {@code @Command} record. */
    public TickInput withCommand(int seat, Object command) {
        Objects.checkIndex(seat, WorldOptions.MAX_SEATS);
        List<Issued<Object>> more = new ArrayList<>(commands);
        more.add(new Issued<>(seat, commands.size(), requireNonNull(command)));
        return new TickInput(inputs, statuses, Collections.unmodifiableList(more), seatSetups, viewLags);
    }

    /** A copy that gives a seat new {@code @Setup(perSeat = true)} records, from this tick on. A type that they lack becomes all zeros. */
    public TickInput withSeatSetups(int seat, List<?> setups) {
        return new TickInput(inputs, statuses, commands, with(seatSetups, seat, List.<Object>copyOf(setups)), viewLags);
    }

    /** A copy that says how many ticks behind its input a seat sees the others, from this tick on. See {@code Hindsight}. */
    public TickInput withViewLag(int seat, int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("A view cannot lag by " + ticks + " ticks");
        }
        return new TickInput(inputs, statuses, commands, seatSetups, with(viewLags, seat, ticks));
    }

    /** What was given to {@link #withSeatSetups}, by seat. */
    public Map<Integer, List<Object>> seatSetups() {
        return seatSetups;
    }

    /** What was given to {@link #withViewLag}, by seat. */
    public Map<Integer, Integer> viewLags() {
        return viewLags;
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

    private static <T> Map<Integer, T> with(Map<Integer, T> bySeat, int seat, T value) {
        Map<Integer, T> more = new TreeMap<>(bySeat);
        more.put(Objects.checkIndex(seat, WorldOptions.MAX_SEATS), value);
        return Collections.unmodifiableMap(more);
    }
}
