package dev.shoal.room;

import dev.shoal.bounds.TokenBucket;
import dev.shoal.link.RoomOptions;
import dev.shoal.wire.Frame;
import dev.shoal.wire.Identity;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.SeatChange;
import dev.shoal.world.SeatStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes each tick's frame from what the members have sent. */
public final class FrameBuilder {
    private final RoomOptions rules;
    private final Identity identity;
    private final SeatChanges changes;
    /** Per seat: the ticks since its player last did something. */
    private final long[] quietTicks;

    private final TokenBucket commandBytes =
            new TokenBucket(ProtocolLimits.COMMAND_BYTES_PER_TICK, ProtocolLimits.COMMAND_BYTES_PER_TICK);
    private int firstInLine;

    public FrameBuilder(RoomOptions rules, Identity identity, int seats, SeatChanges changes) {
        this.changes = changes;
        this.rules = rules;
        this.identity = identity;
        quietTicks = new long[seats];
    }

    public Frame seal(long tick, Frame before, List<RoomMember> members, RoomClock clock, long now) {
        int size = identity.inputBytes();
        Frame frame = Frame.blank(before.seats(), size);
        Arrays.setAll(quietTicks, seat -> quietTicks[seat] + 1);
        List<SeatChange> changed = changes.take();
        List<Payload> commands = takeCommands(members, now);
        commands.forEach(command -> quietTicks[command.seat()] = 0);
        for (RoomMember member : members) {
            boolean inTime = member.inputs.has(tick);
            byte[] input = member.inputs.take(tick);
            for (int player = 0; player < member.seats.size() && member.inputs.isSeated(); player++) {
                int seat = member.seats.get(player);
                if (changes.awaits(seat)) {
                    continue;
                }
                int at = seat * size;
                System.arraycopy(input, player * size, frame.inputs(), at, size);
                if (before.statuses()[seat] == SeatStatus.ABSENT
                        || (inTime && !Arrays.equals(frame.inputs(), at, at + size, before.inputs(), at, at + size))) {
                    quietTicks[seat] = 0;
                }
                frame.statuses()[seat] = !inTime
                        ? SeatStatus.MISSING
                        : isQuiet(seat, rules.idleSeconds()) ? SeatStatus.IDLE : SeatStatus.PRESENT;
            }
        }
        for (int seat = 0; seat < frame.seats(); seat++) {
            if (isQuiet(seat, rules.botSeconds())) {
                frame.statuses()[seat] = SeatStatus.BOT;
            }
        }
        return new Frame(frame.statuses(), frame.inputs(), commands, clock.speedPercent(), clock.pausedBy(), changed);
    }

    private boolean isQuiet(int seat, int seconds) {
        return seconds > 0 && quietTicks[seat] > (long) seconds * identity.ticksPerSecond();
    }

    /** Takes commands round-robin. A member whose command does not fit is first next time, so none is starved. */
    private List<Payload> takeCommands(List<RoomMember> members, long now) {
        List<Payload> taken = new ArrayList<>();
        for (int passed = 0;
                passed < members.size() && taken.size() < ProtocolLimits.COMMANDS_PER_TICK;
                firstInLine++) {
            firstInLine %= members.size();
            CommandQueue queue = members.get(firstInLine).commands;
            Payload next = queue.peek(now);
            if (next == null) {
                passed++;
            } else if (commandBytes.take(next.weight(), now)) {
                queue.remove(now);
                taken.add(next);
                passed = 0;
            } else {
                break;
            }
        }
        return List.copyOf(taken);
    }
}
