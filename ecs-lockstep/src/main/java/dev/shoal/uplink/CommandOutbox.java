package dev.shoal.uplink;

import dev.shoal.link.Link;
import dev.shoal.wire.Payload;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.WireMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Commands on their way. Each is kept until it has run, and the relay's count tells which a new link must repeat. */
public final class CommandOutbox {
    public static final int MAX_WAITING_COMMANDS = 1024;

    private final Deque<Payload> unsent = new ArrayDeque<>();
    private final Deque<Payload> inFlight = new ArrayDeque<>();

    /** The latest that have run. A room that moves may go on from before them. */
    private final Deque<Payload> done = new ArrayDeque<>();

    private long sent;
    private long run;

    public boolean add(Payload command) {
        return unsent.size() + inFlight.size() < MAX_WAITING_COMMANDS && unsent.add(command);
    }

    /** On a new link, the relay has said how many it has ever received. Some may be from an earlier process. */
    public void resume(long received) {
        for (; sent > received && !(inFlight.isEmpty() && done.isEmpty()); sent--) {
            unsent.addFirst((inFlight.isEmpty() ? done : inFlight).removeLast());
        }
        sent = received;
        run = Math.clamp(run, Math.max(0, received - ProtocolLimits.COMMANDS_IN_FLIGHT), received);
    }

    public void acknowledge(long count) {
        run = Math.max(run, count);
        while (!inFlight.isEmpty() && inFlight.size() > sent - run) {
            done.add(inFlight.removeFirst());
            if (done.size() > MAX_WAITING_COMMANDS) {
                done.removeFirst();
            }
        }
    }

    public boolean hasUnsent() {
        return !unsent.isEmpty();
    }

    /** A command waits with its seat, and is sent with the number of that seat's player. That of a player who has left is dropped. */
    public void pump(Link link, List<Integer> seats) {
        unsent.removeIf(command -> !seats.contains(command.seat()));
        while (!unsent.isEmpty()
                && sent - run < ProtocolLimits.COMMANDS_IN_FLIGHT
                && link.backlogBytes() < ProtocolLimits.BULK_BACKLOG_BYTES) {
            inFlight.add(unsent.removeFirst());
            new WireMessage.Order(new Payload(
                            seats.indexOf(inFlight.getLast().seat()),
                            inFlight.getLast().bytes()))
                    .sendTo(link);
            sent++;
        }
    }
}
