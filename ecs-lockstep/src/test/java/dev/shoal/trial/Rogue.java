package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.link.Link;
import dev.shoal.link.Token;
import dev.shoal.relay.Port;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Caller;
import dev.shoal.wire.Identity;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.WireMessage;
import java.util.ArrayList;
import java.util.List;

/** A client that says whatever a test wants. It is the relay's end of its own link, with no delay. */
final class Rogue implements Link {
    Caller caller = new Caller(Token.random(), 1, 0, "rogue", "");
    final List<WireMessage> heard = new ArrayList<>();
    byte[] ticket = {};
    boolean reads = true;
    long unreadBytes;
    long lastFrame;
    boolean closed;

    private final Party party;
    private final Port port;

    Rogue(Party party) {
        this.party = party;
        port = party.network.relay().accept(this, party.network.nowNanos());
    }

    Rogue join(int players) {
        Identity identity = Identity.of(new Harness(party.game.game()), "", party.game.world());
        return say(new WireMessage.Hello(
                identity,
                caller,
                false,
                WireMessage.NO_WORLD,
                players,
                List.of(),
                party.room,
                party.game.world().seats(),
                List.of(),
                false,
                ticket,
                0,
                WireMessage.Wishes.FIRST_PROTOCOL));
    }

    Rogue say(WireMessage message) {
        return say(MessageCodec.encode(message));
    }

    Rogue say(byte[] bytes) {
        port.receive(bytes, party.network.nowNanos());
        return this;
    }

    WireMessage.Goodbye goodbye() {
        assertThat(closed).isTrue();
        return (WireMessage.Goodbye) heard.getLast();
    }

    @Override
    public void send(byte[] message) {
        Gremlin.visit("send", 0);
        unreadBytes += reads ? 0 : message.length;
        heard.add(MessageCodec.decode(message));
        if (heard.getLast() instanceof WireMessage.Frames frames) {
            lastFrame = Math.max(lastFrame, frames.firstTick() + frames.frames().size() - 1);
        }
    }

    @Override
    public void sendDatagram(byte[] message) {
        send(message);
    }

    @Override
    public int datagramBytes() {
        return 0;
    }

    @Override
    public long backlogBytes() {
        return unreadBytes;
    }

    @Override
    public void close() {
        closed = true;
    }
}
