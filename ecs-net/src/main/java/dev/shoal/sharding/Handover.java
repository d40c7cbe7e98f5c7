package dev.shoal.sharding;

import static java.util.Objects.requireNonNull;

import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.relay.Port;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A connection whose room is on another thread than its socket. As a port it is used on the socket's thread, and as a link on the room's.
 */
final class Handover implements Port, Link {
    /** The most that may wait for a room's thread, with what a message takes beside its bytes. */
    private static final int MAX_WAITING_BYTES = 8 << 20;

    private static final int MESSAGE_OVERHEAD_BYTES = 96;

    private final Link link;
    private final Executor socket;
    private final Executor room;
    private final AtomicLong inbound = new AtomicLong();
    private final AtomicLong outbound = new AtomicLong();
    private @Nullable Port port;
    private boolean overflowed;

    Handover(Link link, Executor socket, Shard shard) {
        this.link = link;
        this.socket = socket;
        room = shard.executor;
        room.execute(() -> port = shard.relay.accept(this, System.nanoTime()));
    }

    @Override
    public void receive(byte[] message, long nowNanos) {
        int weight = message.length + MESSAGE_OVERHEAD_BYTES;
        if (overflowed) {
            return;
        } else if (inbound.addAndGet(weight) > MAX_WAITING_BYTES) {
            overflowed = true;
            drop(Cause.TOO_SLOW, "The room is too far behind with this client's messages", nowNanos);
            return;
        }
        room.execute(() -> {
            inbound.addAndGet(-weight);
            requireNonNull(port).receive(message, System.nanoTime());
        });
    }

    @Override
    public void drop(Cause cause, String detail, long nowNanos) {
        room.execute(() -> requireNonNull(port).drop(cause, detail, System.nanoTime()));
    }

    @Override
    public void closed(long nowNanos) {
        room.execute(() -> requireNonNull(port).closed(System.nanoTime()));
    }

    @Override
    public void send(byte[] message) {
        outbound.addAndGet(message.length);
        socket.execute(() -> {
            link.send(message);
            outbound.addAndGet(-message.length);
        });
    }

    @Override
    public void sendDatagram(byte[] message) {
        socket.execute(() -> link.sendDatagram(message));
    }

    @Override
    public int datagramBytes() {
        return link.datagramBytes();
    }

    @Override
    public long backlogBytes() {
        return outbound.get() + link.backlogBytes();
    }

    @Override
    public void close() {
        socket.execute(link::close);
    }
}
