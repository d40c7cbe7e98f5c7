package dev.shoal.wire;

import dev.shoal.link.Cause;
import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import java.util.List;

/** All that a client and a relay say. Only {@link Controls}, {@link Ping}, {@link Frames}, {@link Changes} and {@link Pong} go as datagrams. */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
public sealed interface WireMessage {
    /** The tick of a client that has no world. */
    long NO_WORLD = -1;

    /** On the stream. */
    default void sendTo(Link link) {
        link.send(MessageCodec.encode(this));
    }

    /** As a datagram if the link takes one of its size, or else on the stream. */
    default void throwTo(Link link) {
        byte[] bytes = MessageCodec.encode(this);
        if (bytes.length <= link.datagramBytes()) {
            link.sendDatagram(bytes);
        } else {
            link.send(bytes);
        }
    }

    // From a client.

    /**
     * The first message of each connection.
     *
     * @param returning whether the token must be known already
     * @param lastFrame the last tick that the client can compute from what it has, or {@link #NO_WORLD}
     * @param ticket empty if it has none
     * @param epoch that of the ticket with which it got its world
     * @param wishes what the first protocol's hello lacks
     */
    record Hello(
            Identity identity,
            Caller caller,
            boolean returning,
            long lastFrame,
            int players,
            List<Payload> ownSetup,
            RoomOptions room,
            int seats,
            List<Payload> roomSetup,
            boolean thin,
            byte[] ticket,
            int epoch,
            Wishes wishes)
            implements WireMessage {
        /** As from a client that the room has never seen. */
        public Hello asNewcomer() {
            return new Hello(
                    identity, caller, false, NO_WORLD, players, ownSetup, room, seats, roomSetup, thin, ticket, epoch,
                    wishes);
        }
    }

    /**
     * The end of a hello.
     *
     * @param seats one for each player, or none if any will do
     * @param round how many rematches the room has had before the match that the client wants
     * @param predicts whether a thin client wants what it needs for that
     */
    record Wishes(int protocol, List<Integer> seats, int round, boolean predicts) {
        public static final Wishes FIRST_PROTOCOL = new Wishes(ProtocolLimits.FIRST_PROTOCOL, List.of(), 0, false);

        public boolean isLatest() {
            return protocol == ProtocolLimits.PROTOCOL;
        }
    }

    /** A hello in another version of the protocol, of which nothing more can be read. */
    record ForeignHello(int protocol) implements WireMessage {}

    /**
     * Acknowledges frames, and gives input.
     *
     * @param gap whether frames have come after one that has not
     * @param lossy whether the relay should repeat every frame until it is acknowledged
     * @param seating counts the changes of the client's seats on this link, modulo {@link #SEATINGS}, which say whose inputs these are
     * @param oldestTick no input before it will ever come
     * @param deltas for each tick from {@code firstTick}, the client's players' inputs against the tick before; the
     *     first against zeros
     */
    record Controls(
            long lastFrame,
            boolean gap,
            boolean lossy,
            long oldestTick,
            long firstTick,
            int ticks,
            byte[] deltas,
            int seating)
            implements WireMessage {
        public static final int SEATINGS = 32;
    }

    record Ping(int sequence) implements WireMessage {}

    /** A command. They are counted, not numbered. */
    record Order(Payload command) implements WireMessage {}

    record Checksums(long firstTick, List<Long> values) implements WireMessage {}

    record Pause(boolean on) implements WireMessage {}

    record Speed(int percent) implements WireMessage {}

    /** The answer to a {@link Capture}: a SHA-256, or nothing if the client lacks that tick. */
    record Digest(int id, byte[] sha256) implements WireMessage {}

    /** The client has taken on the latest {@link Restore}. */
    record Loaded() implements WireMessage {}

    record Leave() implements WireMessage {}

    /** The answer to a {@link Recall}. The digest is empty if the client lacks that tick. */
    record Recalled(int id, byte[] sha256, List<Long> commandsRun, byte[] frame) implements WireMessage {}

    /**
     * Asks for a seat for one more local player, or gives one up. The relay answers with {@link Seated}.
     *
     * @param seat for a player who joins, {@link #ANY} or the one that it wants
     */
    record Reseat(boolean joins, int seat, List<byte[]> setup) implements WireMessage {
        public static final int ANY = -1;
    }

    /** From a thin client that predicts: how many ticks behind its input it shows the others. */
    record ViewLag(int ticks) implements WireMessage {}

    // From either.

    /** From a client, what it has computed. From the relay, what the referee or the majority has. */
    record Finished(MatchResult result) implements WireMessage {}

    /** Before any hello, a relay sends it back, so that a client can measure the way there. */
    record Echo() implements WireMessage {}

    /** The next part of a transfer. */
    record Piece(int id, int totalBytes, byte[] bytes) implements WireMessage {
        /** It is of no transfer, and tells the relay that a client is still working out an answer. */
        public static final Piece WORKING = new Piece(0, 1, new byte[0]);
    }

    // From the relay.

    /** {@code commands} counts those that the relay has ever received under this token. */
    record Welcome(RoomOptions room, int seats, List<Integer> ownSeats, long commands) implements WireMessage {}

    /** The last message of a connection. It is the same in every version of the protocol. */
    record Goodbye(Cause cause, String detail) implements WireMessage {
        /**
         * The goodbye for a link that cannot keep up. A client reports it as {@link Cause#TOO_SLOW}, but it is sent
         * with another cause, because a client dials again after that one.
         */
        public static final Goodbye SLOW_LINK =
                new Goodbye(Cause.STATE_LOST, "The link is too slow to catch up with the match's frames");
    }

    /** The client's seats from now on. If they are the same, a {@link Denied} has said why. */
    record Seated(List<Integer> ownSeats) implements WireMessage {}

    /** Follows the welcome to a rematch. */
    record Round(int round) implements WireMessage {}

    /** Make the world of tick zero. */
    record Start(long seed, List<Payload> setup) implements WireMessage {}

    /** Each frame is encoded after the one before it. */
    record Frames(long lastInput, long firstTick, List<byte[]> frames) implements WireMessage {}

    /**
     * The answer to a {@link Ping}.
     *
     * @param position the relay's clock, in ticks times {@link #UNITS_PER_TICK}
     * @param commandsRun how many of the client's commands are in ticks
     */
    record Pong(int sequence, long position, boolean running, int speedPercent, long commandsRun)
            implements WireMessage {
        public static final int UNITS_PER_TICK = 64;
    }

    /** Asks for the digest of a tick's state, or for the state itself in pieces. */
    record Capture(int id, long tick, boolean upload) implements WireMessage {}

    /** Announces the pieces of a state to take on. {@code frame} is that tick's, encoded alone, and {@code commandsRun} counts each seat's up to it. */
    record Restore(int id, long tick, byte[] sha256, List<Long> commandsRun, byte[] frame) implements WireMessage {}

    /** No checksum up to this tick is in doubt. */
    record Verified(long tick) implements WireMessage {}

    /** {@code oddSeats} were outvoted; in a tie, none were. */
    record Desync(long tick, boolean tie, boolean odd, List<Integer> oddSeats) implements WireMessage {}

    /** Asks for the pieces of the client's evidence on a tick. */
    record Testify(int id, long tick) implements WireMessage {}

    /** Announces the pieces of the other side's evidence. */
    record Testimony(int id, long tick) implements WireMessage {}

    /** A pause or a change of speed was not granted. */
    record Denied(String why) implements WireMessage {}

    /** The room has moved here, and asks what the client has of a tick. */
    record Recall(int id, long tick) implements WireMessage {}

    /** Begins a thin client's updates. {@code hash} covers how fields are sent. */
    record UpdateHeader(long hash, int intervalTicks, List<Payload> setup) implements WireMessage {}

    /** A thin client's update, coded against that of {@code baseTick}, or against nothing for {@link #NO_WORLD}. */
    record Changes(long tick, long baseTick, long lastInput, byte[] body) implements WireMessage {}
}
