package dev.shoal.wire;

import dev.shoal.link.ClientLink;
import dev.shoal.link.LinkFailure;
import org.jspecify.annotations.Nullable;

/** A link of which a subclass overrides a part. */
public abstract class ForwardingLink implements ClientLink {
    private final ClientLink link;

    protected ForwardingLink(ClientLink link) {
        this.link = link;
    }

    @Override
    public byte @Nullable [] poll() {
        return link.poll();
    }

    @Override
    public boolean isOpen() {
        return link.isOpen();
    }

    @Override
    public byte[] ticket() {
        return link.ticket();
    }

    @Override
    public @Nullable LinkFailure failure() {
        return link.failure();
    }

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
        link.close();
    }
}
