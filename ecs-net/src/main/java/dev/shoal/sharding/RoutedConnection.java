package dev.shoal.sharding;

import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.relay.Port;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.WireMessage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A connection that begins at the relay of its socket's thread, and moves to that of its room when its hello names one. */
final class RoutedConnection implements Port {
    private final ShardedRelay relays;
    private final Shard home;
    private final Link link;
    private Port port;
    private boolean routed;
    private @Nullable Runnable release;

    /** While it is set, the first relay's closing of the link is ignored. */
    private boolean leaving;

    private boolean closedByRelay;

    RoutedConnection(ShardedRelay relays, Shard home, Link link, long now) {
        this.relays = relays;
        this.home = home;
        this.link = link;
        port = home.relay.accept(new FirstLink(), now);
    }

    @Override
    public void receive(byte[] message, long now) {
        String room = routed || closedByRelay ? null : roomOf(message);
        if (room != null) {
            routed = true;
            Shard shard = relays.enter(room);
            release = () -> relays.leave(room);
            if (!shard.equals(home)) {
                leaving = true;
                port.closed(now);
                port = new Handover(link, home.executor, shard);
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
        Optional.ofNullable(release).ifPresent(Runnable::run);
        release = null;
    }

    /** Null unless it is a hello. What is wrong with a message is the relay's to say. */
    private static @Nullable String roomOf(byte[] message) {
        try {
            return MessageCodec.decode(message) instanceof WireMessage.Hello hello
                    ? hello.room().name()
                    : null;
        } catch (MalformedException _) {
            return null;
        }
    }

    private final class FirstLink implements Link {
        @Override
        public void send(byte[] message) {
            link.send(message);
        }

        @Override
        public void sendDatagram(byte[] message) {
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
            if (!leaving) {
                closedByRelay = true;
                link.close();
            }
        }
    }
}
