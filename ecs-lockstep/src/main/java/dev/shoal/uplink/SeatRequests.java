package dev.shoal.uplink;

import dev.shoal.link.Link;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.WireMessage;
import java.util.ArrayDeque;
import java.util.Deque;

/** The local players who wait to join or to leave. One request is on its way at a time, since each changes how inputs and commands name players. */
public final class SeatRequests {
    private static final int MAX_WAITING = 16;

    private final Deque<WireMessage.Reseat> waiting = new ArrayDeque<>();
    private boolean asked;

    /** Returns false if too many are waiting. */
    public boolean add(WireMessage.Reseat wish) {
        return waiting.size() < MAX_WAITING && waiting.add(wish);
    }

    /** Whether commands must wait for the relay's answer. */
    public boolean isAsking() {
        return asked;
    }

    public void pump(Link link) {
        if (!asked && !waiting.isEmpty()) {
            asked = true;
            waiting.getFirst().sendTo(link);
        }
    }

    public void answered() {
        MalformedException.require(asked, "it answers no request for a seat");
        waiting.removeFirst();
        asked = false;
    }

    /** On a new link. The request that was on its way is repeated, unless the welcome shows that it was granted. */
    public void resume(boolean seatsChanged) {
        if (asked && seatsChanged) {
            answered();
        }
        asked = false;
    }
}
