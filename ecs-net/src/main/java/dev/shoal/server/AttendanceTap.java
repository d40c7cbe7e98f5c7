package dev.shoal.server;

import dev.shoal.fleet.AttendanceTracker;
import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.relay.Port;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.WireMessage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a link of a fleet's relay, to tell the {@link AttendanceTracker} two things that no relay event reports: when
 * the player was last heard, and when the match begins. After that it only passes the bytes on.
 */
final class AttendanceTap implements Link {
    private final Link link;
    private final AttendanceTracker tracker;
    private WireMessage.@Nullable Welcome welcome;
    private boolean begun;

    AttendanceTap(Link link, AttendanceTracker tracker) {
        this.link = link;
        this.tracker = tracker;
    }

    Port enter(Function<Link, Port> relay) {
        Port port = relay.apply(this);
        return new Port() {
            @Override
            public void receive(byte[] message, long now) {
                if (welcome != null && !begun) {
                    for (int seat : welcome.ownSeats()) {
                        tracker.heard(welcome.room().name(), seat);
                    }
                }
                port.receive(message, now);
            }

            @Override
            public void drop(Cause cause, String detail, long now) {
                port.drop(cause, detail, now);
            }

            @Override
            public void closed(long now) {
                port.closed(now);
            }
        };
    }

    @Override
    public void send(byte[] message) {
        read(message);
        link.send(message);
    }

    @Override
    public void sendDatagram(byte[] message) {
        read(message);
        link.sendDatagram(message);
    }

    @Override
    public int datagramBytes() {
        return link.datagramBytes();
    }

    @Override
    public long backlogBytes() {
        return link.backlogBytes();
    }

    @Override
    public void close() {
        link.close();
    }

    private void read(byte[] bytes) {
        if (begun) {
            return;
        }
        WireMessage message = MessageCodec.decode(bytes);
        if (message instanceof WireMessage.Welcome first) {
            welcome = first;
        } else if (welcome != null && showsMatch(message)) {
            begun = true;
            tracker.begin(welcome.room().name());
        }
    }

    /** A thin client gets no start, and nor does one whose room has moved here. */
    private static boolean showsMatch(WireMessage message) {
        return message instanceof WireMessage.Start
                || (message instanceof WireMessage.Pong pong && (pong.running() || pong.position() > 0));
    }
}
