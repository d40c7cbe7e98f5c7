package dev.shoal.inspector.history;

import static java.util.Objects.requireNonNull;

import dev.shoal.inspect.Inspection;
import dev.shoal.world.Issued;
import dev.shoal.world.Saved;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.TickInput;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state and the inputs after it, in forms that another version of the game can read. */
public final class Clip {
    private static final int SECONDS = 10;
    private static final int MAX_SECONDS = 60;

    private final byte[] save;
    private final long firstTick;
    private final List<Tick> ticks;

    private record Tick(
            List<Saved> inputs,
            List<SeatStatus> statuses,
            List<Issued<Saved>> commands,
            Map<Integer, List<Saved>> setups,
            Map<Integer, Integer> lags) {}

    private Clip(byte[] save, long firstTick, List<Tick> ticks) {
        this.save = save;
        this.firstTick = firstTick;
        this.ticks = ticks;
    }

    /**
     * The last ten seconds, or all since the last edit if that is later. It begins at a keyframe, so it may be a little longer.
     *
     * @param earlier the clip of the code before, or the one that is being played again
     */
    public static Clip latest(TickHistory history, @Nullable Clip earlier) {
        TickHistory.Range range = history.range();
        long perSecond = history.options().game().ticksPerSecond();
        if (earlier != null && range.last() >= earlier.firstTick && range.last() <= earlier.lastTick()) {
            return earlier;
        }
        long wanted = range.last() - SECONDS * perSecond;
        List<Long> jumps = history.jumps(wanted, range.last());
        Keyframe keyframe = history.keyframeFor(Math.max(range.first(), jumps.isEmpty() ? wanted : jumps.getLast()));
        try {
            return keyframe.read(state -> {
                Inspection names = Inspection.of(state);
                List<Tick> ticks = history.ticks(keyframe.tick + 1, range.last()).stream()
                        .takeWhile(Objects::nonNull)
                        .map(tick -> describe(requireNonNull(tick).input, names))
                        .toList();
                boolean continues = earlier != null
                        && keyframe.tick > wanted
                        && earlier.lastTick() == keyframe.tick
                        && range.last() - earlier.firstTick <= MAX_SECONDS * perSecond;
                return earlier != null && continues
                        ? new Clip(
                                earlier.save,
                                earlier.firstTick,
                                Stream.concat(earlier.ticks.stream(), ticks.stream())
                                        .toList())
                        : new Clip(state.toBytes(), keyframe.tick, ticks);
            });
        } finally {
            keyframe.release();
        }
    }

    public byte[] save() {
        return save;
    }

    public long firstTick() {
        return firstTick;
    }

    public long lastTick() {
        return firstTick + ticks.size();
    }

    /** As records of the game that is being inspected. */
    public List<TickInput> inputs(Inspection game) {
        return ticks.stream()
                .map(tick -> {
                    TickInput input = TickInput.of(
                                    tick.inputs.stream().map(game::make).toArray())
                            .withStatuses(tick.statuses.toArray(SeatStatus[]::new));
                    for (Issued<Saved> issued : tick.commands) {
                        input = input.withCommand(issued.seat(), game.make(issued.command()));
                    }
                    for (Map.Entry<Integer, List<Saved>> seat : tick.setups.entrySet()) {
                        input = input.withSeatSetups(
                                seat.getKey(),
                                seat.getValue().stream().map(game::make).toList());
                    }
                    for (Map.Entry<Integer, Integer> lag : tick.lags.entrySet()) {
                        input = input.withViewLag(lag.getKey(), lag.getValue());
                    }
                    return input;
                })
                .toList();
    }

    private static Tick describe(TickInput input, Inspection names) {
        return new Tick(
                IntStream.range(0, input.seats())
                        .boxed()
                        .flatMap(seat -> Stream.ofNullable(input.input(seat)))
                        .map(names::describe)
                        .toList(),
                IntStream.range(0, input.seats()).mapToObj(input::status).toList(),
                input.commands().stream()
                        .map(issued -> new Issued<>(issued.seat(), issued.order(), names.describe(issued.command())))
                        .toList(),
                input.seatSetups().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                seat -> seat.getValue().stream()
                                        .map(names::describe)
                                        .toList())),
                input.viewLags());
    }
}
