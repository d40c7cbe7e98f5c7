package dev.shoal.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a step takes from outside: each seat's input and status. Immutable. */
public final class TickInput {
    /** Every seat present, with an input of all zeros. */
    public static final TickInput NONE = of();

    private final List<Object> inputs;
    private final List<SeatStatus> statuses;

    private TickInput(List<Object> inputs, List<SeatStatus> statuses) {
        this.inputs = inputs;
        this.statuses = statuses;
    }

    /** Takes the {@code @Input} records of seat 0, 1 and so on. Later seats get all zeros. */
    public static TickInput of(Object... inputs) {
        return new TickInput(List.of(inputs), List.of());
    }

    /** A copy in which a seat has another status than {@link SeatStatus#PRESENT}. */
    public TickInput withStatus(int seat, SeatStatus status) {
        Objects.checkIndex(seat, WorldOptions.MAX_SEATS);
        List<SeatStatus> changed = new ArrayList<>(statuses);
        while (changed.size() <= seat) {
            changed.add(SeatStatus.PRESENT);
        }
        changed.set(seat, status);
        return new TickInput(inputs, List.copyOf(changed));
    }

    /** The number of seats up to the last that has an input or a status here. */
    public int seats() {
        return Math.max(inputs.size(), statuses.size());
    }

    /** Null stands for all zeros. */
    public @Nullable Object input(int seat) {
        return seat < inputs.size() ? inputs.get(seat) : null;
    }

    public SeatStatus status(int seat) {
        return seat < statuses.size() ? statuses.get(seat) : SeatStatus.PRESENT;
    }
}
