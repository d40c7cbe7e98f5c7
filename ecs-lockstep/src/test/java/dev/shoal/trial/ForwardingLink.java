package dev.shoal.trial;

import dev.shoal.link.ClientLink;

/** A link of which a test overrides a part. */
public class ForwardingLink implements ClientLink {
    private final ClientLink link;

    protected ForwardingLink(ClientLink link) {
        this.link = link;
    }

    @Override
    public byte[] poll() {
        return link.poll();
    }

    @Override
    public boolean isOpen() {
        return link.isOpen();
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
