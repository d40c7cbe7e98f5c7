package dev.shoal.relay;

import dev.shoal.bounds.Nanos;
import dev.shoal.bounds.TokenBucket;
import dev.shoal.isolation.GuardedLink;
import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.room.MemberConnection;
import dev.shoal.room.RoomMember;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.wire.Uploads;
import dev.shoal.wire.WireMessage;
import org.jspecify.annotations.Nullable;

/** One link to a client: it keeps the link within its limits, and passes on the messages. */
final class Connection implements Port, MemberConnection {
    private static final long HELLO_NANOS = 20 * Nanos.SECOND;
    private static final long SILENCE_NANOS = 15 * Nanos.SECOND;
    private static final int MAX_BACKLOG_BYTES = 1 << 20;
    private static final int MESSAGES_PER_SECOND = 1000;
    private static final int MESSAGES_PER_TICK = 20;
    private static final int MESSAGES_BEFORE_HELLO = 500;

    /** Limits the answers to pings and denied requests, since writing one costs far more than reading its question. */
    private static final int ANSWERS_PER_SECOND = 50;
    /** The burst allowed, in seconds of the message rate. A link that was blocked delivers its backlog all at once. */
    private static final int BURST_SECONDS = 3;

    private final GuardedLink<Link> link;
    /** Whether it is the referee's. */
    final boolean trusted;

    private final Uploads uploads = new Uploads();
    private final Relay relay;
    private final long openedAt;
    private final TokenBucket bytes = new TokenBucket(8.0 * Uploads.BYTES_PER_SECOND, 2.0 * Uploads.BYTES_PER_SECOND);
    private final TokenBucket answers = new TokenBucket(ANSWERS_PER_SECOND, ANSWERS_PER_SECOND);
    private TokenBucket messages = new TokenBucket(MESSAGES_BEFORE_HELLO, 0);
    private long heardAt;
    private @Nullable Room room;
    private @Nullable RoomMember member;
    private @Nullable RoomMigration migration;
    private boolean held;
    private boolean closed;

    Connection(Relay relay, Link link, boolean trusted, long now) {
        this.relay = relay;
        this.link = new GuardedLink<>(link, relay.failures);
        this.trusted = trusted;
        openedAt = now;
        heardAt = now;
    }

    void await(RoomMigration until, int ticksPerSecond) {
        migration = until;
        messages = messageBucket(ticksPerSecond);
    }

    /** Its hello has come, and it may send no other. */
    void holdForTerms() {
        held = true;
    }

    void drop(WireMessage.Goodbye why, long now) {
        drop(why.cause(), why.detail(), now);
    }

    void enter(Room entered, RoomMember as, int ticksPerSecond) {
        room = entered;
        member = as;
        messages = messageBucket(ticksPerSecond);
    }

    @Override
    public void receive(byte[] message, long now) {
        if (closed) {
            return;
        }
        heardAt = now;
        if (!messages.take(1, now) || !bytes.take(message.length, now)) {
            drop(Cause.TOO_FAST, "The client sent more than the relay takes", now);
            return;
        }
        try {
            dispatch(MessageCodec.decode(message), now);
        } catch (MalformedException bad) {
            drop(Cause.BAD_MESSAGE, "The relay refused a message: " + bad.getMessage(), now);
        }
    }

    @Override
    public void closed(long now) {
        end(false, now);
    }

    @Override
    public GuardedLink<Link> link() {
        return link;
    }

    @Override
    public Uploads uploads() {
        return uploads;
    }

    @Override
    public boolean mayAnswer(long now) {
        return answers.take(1, now);
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public boolean wasHeardWithin(long nanos, long now) {
        return now - heardAt <= nanos;
    }

    void watch(long now) {
        if (link.isBroken()) {
            end(false, now);
        } else if (member == null && migration == null && now - openedAt > HELLO_NANOS) {
            drop(Cause.TOO_SLOW, "No hello came", now);
        } else if ((member != null || migration != null) && !wasHeardWithin(SILENCE_NANOS, now)) {
            drop(Cause.TOO_SLOW, "The client fell silent", now);
        } else if (link.backlogBytes() > MAX_BACKLOG_BYTES) {
            drop(Cause.TOO_SLOW, "The client stopped reading", now);
        }
    }

    @Override
    public void drop(Cause cause, String detail, long now) {
        if (!closed) {
            relay.tell(new RelayEvent.Dropped(room == null ? "" : room.name(), cause, detail));
            new WireMessage.Goodbye(cause, detail).sendTo(link);
            end(cause != Cause.TOO_SLOW && cause != Cause.REPLACED, now);
        }
    }

    @Override
    public void dropForSlowLink(long now) {
        WireMessage.Goodbye why = WireMessage.Goodbye.SLOW_LINK;
        relay.tell(new RelayEvent.Dropped(room == null ? "" : room.name(), Cause.TOO_SLOW, why.detail()));
        why.sendTo(link);
        end(false, now);
    }

    private void dispatch(WireMessage message, long now) {
        if (message instanceof WireMessage.Leave) {
            end(true, now);
        } else if (room != null && member != null) {
            room.receive(member, message, now);
        } else if (migration != null) {
            migration.receive(this, message, now);
        } else if (message instanceof WireMessage.Echo) {
            message.sendTo(link);
        } else if (message instanceof WireMessage.Hello hello && !held) {
            relay.admit(this, hello, now);
        } else if (message instanceof WireMessage.ForeignHello(int protocol)) {
            drop(
                    Cause.PROTOCOL,
                    "The protocol is version " + protocol + " here, and " + ProtocolLimits.PROTOCOL + " on the relay",
                    now);
        } else {
            // A datagram may overtake the hello.
            MalformedException.require(message instanceof WireMessage.Ping, "a hello must come first");
        }
    }

    private void end(boolean forGood, long now) {
        if (!closed) {
            closed = true;
            link.close();
            relay.forget(this);
            if (room != null && member != null) {
                member.disconnect(forGood, now);
                if (!trusted && !room.isRetired()) {
                    relay.tell(new RelayEvent.Left(room.name(), member.name(), member.seats, !forGood));
                }
            }
        }
    }

    private static TokenBucket messageBucket(int ticksPerSecond) {
        int perSecond = MESSAGES_PER_SECOND + MESSAGES_PER_TICK * ticksPerSecond;
        return new TokenBucket((double) BURST_SECONDS * perSecond, perSecond);
    }
}
