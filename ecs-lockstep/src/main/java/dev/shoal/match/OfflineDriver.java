package dev.shoal.match;

import dev.shoal.bounds.Bounds;
import dev.shoal.clock.LocalClock;
import dev.shoal.runtime.Harness;
import dev.shoal.timeline.FrameWriter;
import dev.shoal.uplink.CommandOutbox;
import dev.shoal.uplink.InputLatch;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.SeatChange;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drives a match with no relay: it builds each frame from local input, and confirms it at once. */
final class OfflineDriver implements Driver {
    private final Session session;
    private List<Integer> seats;
    private final int seatCount;
    private InputLatch latch;
    private final List<SeatChange> changes = new ArrayList<>();
    private final LocalClock clock;
    private final Deque<Payload> commands = new ArrayDeque<>();
    /** Frames that come before any local input. */
    private final Deque<Frame> script = new ArrayDeque<>();

    private int stepsAsked;
    private int speedPercent = 100;
    private boolean paused;
    private boolean pausedSinceLastTick;

    /** Whether a step or a load has changed the state since the pause began. */
    private boolean showsWholeTick;

    /** With no list of seats, the options say how many are local. */
    OfflineDriver(Session session, World world, @Nullable List<Integer> local) {
        this.session = session;
        seatCount = Harness.optionsOf(world).seats();
        session.open(world, Frame.blank(seatCount, session.identity.inputBytes()));
        Bounds.inRange("The seats of a match", seatCount, 1, WorldOptions.MAX_SEATS);
        seats = local != null
                ? local
                : !session.options.seats.isEmpty()
                        ? session.options.seats
                        : IntStream.range(0, session.options.players.orElse(seatCount))
                                .boxed()
                                .toList();
        seats.forEach(seat -> Bounds.inRange("A local seat", seat, 0, seatCount - 1));
        latch = session.latchFor(seats);
        clock = new LocalClock(session.options.catchUpTicks);
    }

    @Override
    public Status advance(long now) {
        clock.elapse(now, paused ? 0 : session.ticksPerSecond() * speedPercent / 100.0);
        latch.read(session.timeline().confirmed() + 1, paused);
        for (;
                session.ending() == null && session.computedResult() == null && (stepsAsked > 0 || clock.take());
                stepsAsked = Math.max(0, stepsAsked - 1)) {
            Frame local = nextFrame();
            session.confirm(script.isEmpty() ? local : script.removeFirst(), false, false);
        }
        boolean finished = session.finish(session.computedResult());
        session.publish(finished || (paused && showsWholeTick) ? 1 : clock.blend());
        return finished ? Status.FINISHED : paused ? Status.PAUSED : Status.RUNNING;
    }

    @Override
    public List<Integer> seats() {
        return seats;
    }

    @Override
    public boolean send(Payload command) {
        return commands.size() < CommandOutbox.MAX_WAITING_COMMANDS && commands.add(command);
    }

    @Override
    public void reseat(WireMessage.Reseat wish) {
        int seat = wish.seat() == WireMessage.Reseat.ANY
                ? IntStream.range(0, seatCount)
                        .filter(each -> !seats.contains(each))
                        .findFirst()
                        .orElse(seatCount)
                : wish.seat();
        if (wish.joins() && (seat >= seatCount || seats.contains(seat))) {
            session.notify(new Notice.Denied(
                    wish.seat() == WireMessage.Reseat.ANY
                            ? "The match has no free seat"
                            : "Seat " + seat + " is not free"));
            return;
        }
        seats = (wish.joins()
                        ? Stream.concat(seats.stream(), Stream.of(seat))
                        : seats.stream().filter(each -> each != seat))
                .toList();
        latch = latch.reseated(seats);
        if (!wish.setup().isEmpty()) {
            changes.removeIf(earlier -> earlier.seat() == seat);
            changes.add(new SeatChange.Setup(seat, wish.setup()));
        }
        session.notify(new Notice.OwnSeatsChanged(seats));
    }

    @Override
    public void pause(boolean on) {
        paused = on;
        pausedSinceLastTick |= on;
        showsWholeTick &= on;
    }

    @Override
    public void speed(int percent) {
        speedPercent = percent;
    }

    void step() {
        stepsAsked = Math.min(stepsAsked + 1, session.options.catchUpTicks);
        showsWholeTick = paused;
    }

    void load(byte[] save, List<TickInput> inputs) {
        List<Frame> frames = inputs.stream()
                .map(new FrameWriter(session.game, seatCount)::write)
                .toList();
        World world = session.game.load(save, session.options.world());
        if (world.seats() != seatCount) {
            int seats = world.seats();
            world.close();
            throw new IllegalArgumentException("The save has " + seats + " seats, and the match has " + seatCount);
        }
        session.rewind();
        session.open(world, Frame.blank(seatCount, session.identity.inputBytes()));
        session.resume();
        script.clear();
        script.addAll(frames);
        showsWholeTick = paused;
        session.publish(1);
    }

    /** A pause stops the clock at once, so it is the first tick after it that tells of it. */
    private Frame nextFrame() {
        Frame frame = Frame.blank(seatCount, session.identity.inputBytes());
        Arrays.fill(frame.statuses(), SeatStatus.BOT);
        seats.forEach(seat -> frame.statuses()[seat] = SeatStatus.PRESENT);
        latch.place(latch.take(session.timeline().confirmed() + 1), frame.inputs());
        List<Payload> taken = new ArrayList<>();
        while (!commands.isEmpty()
                && taken.size() < ProtocolLimits.COMMANDS_PER_TICK
                && Payload.weight(taken) + commands.getFirst().weight() <= ProtocolLimits.COMMAND_BYTES_PER_TICK) {
            taken.add(commands.removeFirst());
        }
        int pausedBy = pausedSinceLastTick && !seats.isEmpty() ? seats.getFirst() : Frame.RUNNING;
        pausedSinceLastTick = false;
        List<SeatChange> changed = changes.stream().limit(SeatChange.PER_TICK).toList();
        changes.removeAll(changed);
        return new Frame(frame.statuses(), frame.inputs(), taken, speedPercent, pausedBy, changed);
    }
}
