package dev.shoal.state;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.storage.Store;
import dev.shoal.world.Inputs;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.Seats;
import dev.shoal.world.TickInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each seat's status and input, of this tick and the last. */
public final class SeatTable implements Seats {
    public static final String INPUT = "#input";

    private static final List<SeatStatus> STATUSES = List.of(SeatStatus.values());
    private static final EnumType STATUS =
            new EnumType("SeatStatus", STATUSES.stream().map(SeatStatus::name).toList());

    private final int count;
    private final Schema schema;
    private final Store statuses;
    /** A row per seat for this tick, then a row per seat for the last. Null if the game's input has no fields. */
    private final @Nullable Store inputs;

    /** Per seat, how far its view lags. Null unless a component is {@code @Rewindable}. */
    private final @Nullable Store lags;

    private final WordBuffer staged = new WordBuffer();

    SeatTable(Schema schema, FixedStores fixed, int count) {
        this.count = count;
        this.schema = schema;
        statuses = fixed.declare(
                "#seats",
                null,
                new Layout(
                        Kind.COMPONENT,
                        StructType.of("Seat", new Member("status", STATUS), new Member("previous", STATUS))),
                count);
        inputs = schema.all(Kind.INPUT).stream()
                .filter(entry -> entry.data.leaves > 0)
                .findFirst()
                .map(entry -> fixed.declare(INPUT, entry, entry.data.layout, 2 * count))
                .orElse(null);
        lags = schema.having(Trait.Rewindable.class).findAny().isEmpty()
                ? null
                : fixed.declare(
                        "#lags",
                        null,
                        new Layout(Kind.COMPONENT, StructType.of("Lag", new Member("ticks", Scalar.INT32))),
                        count);
    }

    /** Zero in a game that has no use for it. */
    public int viewLagTicks(int seat) {
        return lags == null ? 0 : (int) lags.get(check(seat), 0);
    }

    public int check(int seat) {
        if (seat < 0 || seat >= count) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ": the world has " + count + ", numbered from 0");
        }
        return seat;
    }

    /** Stores a tick's input. It checks all of the input first, so that a refusal changes nothing. */
    public void accept(TickInput input) {
        if (input.seats() > count) {
            check(input.seats() - 1);
        }
        if (!input.viewLags().isEmpty()) {
            input.viewLags().keySet().forEach(this::check);
        }
        staged.cleared();
        for (int seat = 0; seat < count; seat++) {
            Object value = input.input(seat);
            if (value != null) {
                schema.entry(value.getClass(), Kind.INPUT).data.flattenAny(value, staged);
            }
            for (int leaf = 0; value == null && inputs != null && leaf < inputs.leaves(); leaf++) {
                staged.put(0);
            }
        }
        for (int seat = 0; seat < count; seat++) {
            statuses.set(seat, 1, statuses.get(seat, 0));
            statuses.set(seat, 0, STATUSES.indexOf(input.status(seat)));
            if (inputs != null) {
                inputs.copy(inputs, seat, count + seat, 1);
                inputs.setRow(seat, staged.array, seat * inputs.leaves());
            }
        }
        if (lags != null) {
            input.viewLags().forEach((seat, ticks) -> lags.set(seat, 0, ticks));
        }
    }

    @Override
    public int seats() {
        return count;
    }

    @Override
    public SeatStatus status(int seat) {
        return STATUSES.get((int) statuses.get(check(seat), 0));
    }

    @Override
    public SeatStatus previousStatus(int seat) {
        return STATUSES.get((int) statuses.get(check(seat), 1));
    }

    /** For one thread. */
    public <T> Inputs<T> reader(DeclaredType<T> type) {
        WordBuffer words = new WordBuffer();
        return new Inputs<>() {
            @Override
            public int seats() {
                return count;
            }

            @Override
            public T current(int seat) {
                return at(check(seat));
            }

            @Override
            public T previous(int seat) {
                return at(count + check(seat));
            }

            @Override
            public SeatStatus status(int seat) {
                return SeatTable.this.status(seat);
            }

            @Override
            public SeatStatus previousStatus(int seat) {
                return SeatTable.this.previousStatus(seat);
            }

            private T at(int row) {
                return type.inflate(inputs == null ? words : words.load(inputs, row));
            }
        };
    }
}
