package dev.shoal.wire;

import static dev.shoal.wire.MalformedException.require;

import dev.shoal.link.Cause;
import dev.shoal.link.LateInput;
import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.wire.WireMessage.Capture;
import dev.shoal.wire.WireMessage.Changes;
import dev.shoal.wire.WireMessage.Checksums;
import dev.shoal.wire.WireMessage.Controls;
import dev.shoal.wire.WireMessage.Denied;
import dev.shoal.wire.WireMessage.Desync;
import dev.shoal.wire.WireMessage.Digest;
import dev.shoal.wire.WireMessage.Echo;
import dev.shoal.wire.WireMessage.ForeignHello;
import dev.shoal.wire.WireMessage.Frames;
import dev.shoal.wire.WireMessage.Goodbye;
import dev.shoal.wire.WireMessage.Hello;
import dev.shoal.wire.WireMessage.Leave;
import dev.shoal.wire.WireMessage.Loaded;
import dev.shoal.wire.WireMessage.Order;
import dev.shoal.wire.WireMessage.Pause;
import dev.shoal.wire.WireMessage.Piece;
import dev.shoal.wire.WireMessage.Ping;
import dev.shoal.wire.WireMessage.Pong;
import dev.shoal.wire.WireMessage.Recall;
import dev.shoal.wire.WireMessage.Recalled;
import dev.shoal.wire.WireMessage.Restore;
import dev.shoal.wire.WireMessage.Speed;
import dev.shoal.wire.WireMessage.Start;
import dev.shoal.wire.WireMessage.Testify;
import dev.shoal.wire.WireMessage.Testimony;
import dev.shoal.wire.WireMessage.UpdateHeader;
import dev.shoal.wire.WireMessage.Verified;
import dev.shoal.wire.WireMessage.Welcome;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Turns messages into bytes and back: a byte for the type, then the fields in their order. */
public final class MessageCodec {
    private static final int SHA256_BYTES = 32;
    private static final int TEXT_BYTES = 2048;
    private static final int ANY = Integer.MAX_VALUE;

    private MessageCodec() {}

    public static byte[] encode(WireMessage message) {
        WireOut out = new WireOut();
        return (switch (message) {
                    case Hello m -> write(m, out.octet(1).number(m.wishes().protocol()));
                    case ForeignHello m -> out.octet(1).number(m.protocol());
                    case Goodbye m -> out.octet(2).choice(m.cause()).text(m.detail());
                    case Controls m ->
                        out.octet(3)
                                .number(m.lastFrame())
                                .octet((m.gap() ? 1 : 0) | (m.lossy() ? 2 : 0) | m.seating() << 2)
                                .signed(m.oldestTick() - m.lastFrame())
                                .number(m.firstTick() - m.oldestTick())
                                .number(m.ticks())
                                .raw(m.deltas());
                    case Ping m -> out.octet(4).number(m.sequence());
                    case Order m -> m.command().write(out.octet(5));
                    case Checksums m -> out.octet(6).number(m.firstTick()).list(m.values(), out::word);
                    case Pause m -> out.octet(7).flag(m.on());
                    case Speed m -> out.octet(8).number(m.percent());
                    case Digest m -> out.octet(9).number(m.id()).blob(m.sha256());
                    case Loaded _ -> out.octet(10);
                    case Leave _ -> out.octet(11);
                    case Piece m ->
                        out.octet(12).number(m.id()).number(m.totalBytes()).raw(m.bytes());
                    case Welcome m ->
                        write(m.room(), out.octet(13))
                                .number(m.seats())
                                .list(m.ownSeats(), out::octet)
                                .number(m.commands());
                    case Start m -> out.octet(14).word(m.seed()).list(m.setup(), payload -> payload.write(out));
                    case Frames m -> {
                        out.octet(15).number(m.firstTick()).signed(m.lastInput() - m.firstTick());
                        m.frames().forEach(out::blob);
                        yield out;
                    }
                    case Pong m ->
                        out.octet(16)
                                .number(m.sequence())
                                .signed(m.position())
                                .flag(m.running())
                                .number(m.speedPercent())
                                .number(m.commandsRun());
                    case Capture m ->
                        out.octet(17).number(m.id()).number(m.tick()).flag(m.upload());
                    case Restore m ->
                        out.octet(18)
                                .number(m.id())
                                .number(m.tick())
                                .blob(m.sha256())
                                .list(m.commandsRun(), out::number)
                                .raw(m.frame());
                    case Verified m -> out.octet(19).number(m.tick());
                    case Desync m ->
                        out.octet(20)
                                .number(m.tick())
                                .flag(m.tie())
                                .flag(m.odd())
                                .list(m.oddSeats(), out::octet);
                    case Testify m -> out.octet(21).number(m.id()).number(m.tick());
                    case Testimony m -> out.octet(22).number(m.id()).number(m.tick());
                    case Denied m -> out.octet(23).text(m.why());
                    case Recall m -> out.octet(24).number(m.id()).number(m.tick());
                    case Recalled m ->
                        out.octet(25)
                                .number(m.id())
                                .blob(m.sha256())
                                .list(m.commandsRun(), out::number)
                                .raw(m.frame());
                    case UpdateHeader m ->
                        out.octet(26)
                                .word(m.hash())
                                .number(m.intervalTicks())
                                .list(m.setup(), payload -> payload.write(out));
                    case Changes m ->
                        out.octet(27)
                                .number(m.tick())
                                .number(m.tick() - m.baseTick())
                                .signed(m.lastInput() - m.tick())
                                .raw(m.body());
                    case Echo _ -> out.octet(28);
                    case WireMessage.Round m -> out.octet(33).number(m.round());
                    case WireMessage.Finished m ->
                        out.octet(29).number(m.result().tick()).blob(m.result().toBytes());
                    case WireMessage.Reseat m ->
                        out.octet(30).flag(m.joins()).number(m.seat() + 1L).list(m.setup(), out::blob);
                    case WireMessage.Seated m -> out.octet(31).list(m.ownSeats(), out::octet);
                    case WireMessage.ViewLag m -> out.octet(32).number(m.ticks());
                })
                .toBytes();
    }

    /** Throws {@link MalformedException}, and nothing else, for bytes that are no message. */
    public static WireMessage decode(byte[] bytes) {
        return decode(bytes, Link.MAX_MESSAGE_BYTES);
    }

    /** For one that came in pieces. */
    public static WireMessage decode(byte[] bytes, int mostBytes) {
        require(bytes.length <= mostBytes, "it is longer than " + mostBytes + " bytes");
        WireIn in = new WireIn(bytes);
        WireMessage message = switch (in.octet()) {
            case 1 -> hello(in);
            case 2 -> new Goodbye(in.choice(Cause.values()), in.text(TEXT_BYTES));
            case 3 -> controls(in);
            case 4 -> new Ping(in.upTo(ANY));
            case 5 -> new Order(Payload.read(in, ProtocolLimits.COMMAND_BYTES));
            case 6 -> new Checksums(in.tick(), in.list(ProtocolLimits.CHECKSUMS_PER_MESSAGE, in::word));
            case 7 -> new Pause(in.flag());
            case 8 -> new Speed(speed(in));
            case 9 -> new Digest(in.upTo(ANY), in.blob(SHA256_BYTES));
            case 10 -> new Loaded();
            case 11 -> new Leave();
            case 12 -> new Piece(in.upTo(ANY), in.upTo(ProtocolLimits.SNAPSHOT_BYTES), rest(in));
            case 13 -> new Welcome(room(in), seats(in), seatList(in), in.tick());
            case 14 -> new Start(in.word(), Payload.readSetups(in));
            case 15 -> frames(in);
            case 16 ->
                new Pong(
                        in.upTo(ANY),
                        in.signed(2 * RoomOptions.MAX_TICK * Pong.UNITS_PER_TICK),
                        in.flag(),
                        speed(in),
                        in.tick());
            case 17 -> new Capture(in.upTo(ANY), in.tick(), in.flag());
            case 18 ->
                new Restore(
                        in.upTo(ANY),
                        in.tick(),
                        in.blob(SHA256_BYTES),
                        in.list(WorldOptions.MAX_SEATS, in::tick),
                        rest(in));
            case 19 -> new Verified(in.tick());
            case 20 -> new Desync(in.tick(), in.flag(), in.flag(), seatList(in));
            case 21 -> new Testify(in.upTo(ANY), in.tick());
            case 22 -> new Testimony(in.upTo(ANY), in.tick());
            case 23 -> new Denied(in.text(TEXT_BYTES));
            case 24 -> new Recall(in.upTo(ANY), in.tick());
            case 25 ->
                new Recalled(in.upTo(ANY), in.blob(SHA256_BYTES), in.list(WorldOptions.MAX_SEATS, in::tick), rest(in));
            case 26 -> new UpdateHeader(in.word(), in.upTo(ANY), Payload.readSetups(in));
            case 27 -> changes(in);
            case 28 -> new Echo();
            case 29 -> new WireMessage.Finished(new MatchResult(in.tick(), in.blob(MatchResult.MAX_BYTES)));
            case 30 -> reseat(in);
            case 33 -> new WireMessage.Round(in.upTo(ANY - 1));
            case 31 -> new WireMessage.Seated(seatList(in));
            case 32 -> new WireMessage.ViewLag(in.upTo(SeatChange.ViewLag.MAX_TICKS));
            default -> throw new MalformedException("its type is unknown");
        };
        in.requireEnd();
        return message;
    }

    private static WireOut write(Hello hello, WireOut out) {
        hello.identity().write(out);
        hello.caller()
                .write(out)
                .flag(hello.returning())
                .number(hello.lastFrame() + 1)
                .number(hello.players())
                .list(hello.ownSetup(), payload -> payload.write(out));
        write(hello.room(), out)
                .number(hello.seats())
                .list(hello.roomSetup(), payload -> payload.write(out))
                .flag(hello.thin())
                .blob(hello.ticket())
                .number(hello.epoch());
        WireMessage.Wishes wishes = hello.wishes();
        return wishes.isLatest()
                ? hello.identity()
                        .outline()
                        .write(out)
                        .list(wishes.seats(), out::octet)
                        .number(wishes.round())
                        .flag(wishes.predicts())
                : out;
    }

    private static WireMessage hello(WireIn in) {
        int protocol = in.upTo(ANY);
        if (protocol != ProtocolLimits.PROTOCOL && protocol != ProtocolLimits.FIRST_PROTOCOL) {
            rest(in);
            return new ForeignHello(protocol);
        }
        Hello hello = new Hello(
                Identity.read(in),
                Caller.read(in),
                in.flag(),
                in.tick() - 1,
                in.upTo(ProtocolLimits.PLAYERS_PER_CONNECTION),
                Payload.readSetups(in),
                room(in),
                seats(in),
                Payload.readSetups(in),
                in.flag(),
                in.blob(Ticket.MAX_BYTES),
                in.upTo(ANY),
                WireMessage.Wishes.FIRST_PROTOCOL);
        require(
                Payload.weight(hello.roomSetup()) <= ProtocolLimits.ROOM_SETUP_BYTES
                        && Payload.weight(hello.ownSetup()) <= hello.players() * ProtocolLimits.PLAYER_SETUP_BYTES,
                "its setup is too large");
        require(
                hello.ownSetup().stream().allMatch(payload -> payload.seat() >= 0 && payload.seat() < hello.players())
                        && hello.roomSetup().stream().allMatch(payload -> payload.seat() < hello.seats()),
                "it has a setup for another's seat");
        return protocol == ProtocolLimits.FIRST_PROTOCOL ? hello : withEnd(hello, in);
    }

    private static Hello withEnd(Hello start, WireIn in) {
        Identity identity = start.identity().withOutline(SchemaOutline.read(in));
        WireMessage.Wishes wishes =
                new WireMessage.Wishes(ProtocolLimits.PROTOCOL, seatList(in), in.upTo(ANY - 1), in.flag());
        require(
                wishes.seats().isEmpty()
                        || (Set.copyOf(wishes.seats()).size() == start.players()
                                && wishes.seats().size() == start.players()),
                "it asks for more or fewer seats than it has players");
        return new Hello(
                identity,
                start.caller(),
                start.returning(),
                start.lastFrame(),
                start.players(),
                start.ownSetup(),
                start.room(),
                start.seats(),
                start.roomSetup(),
                start.thin(),
                start.ticket(),
                start.epoch(),
                wishes);
    }

    private static WireOut write(RoomOptions room, WireOut out) {
        return out.text(room.name())
                .number(room.playersToStart())
                .choice(room.lateInput())
                .number(room.deadlineMillis())
                .number(room.idleSeconds())
                .number(room.botSeconds())
                .number(room.pauses())
                .flag(room.speedChanges())
                .flag(room.checksums())
                .number(room.lastTick())
                .list(room.seed().stream().boxed().toList(), out::word);
    }

    private static RoomOptions room(WireIn in) {
        try {
            RoomOptions room = RoomOptions.named(in.text(TEXT_BYTES))
                    .withPlayersToStart(in.upTo(ANY))
                    .withLateInput(in.choice(LateInput.values()), in.upTo(ANY))
                    .withIdleSeconds(in.upTo(ANY))
                    .withBotSeconds(in.upTo(ANY))
                    .withPauses(in.upTo(ANY))
                    .withSpeedChanges(in.flag())
                    .withChecksums(in.flag())
                    .withLastTick(in.tick());
            return in.flag() ? room.withSeed(in.word()) : room;
        } catch (IllegalArgumentException refusal) {
            throw new MalformedException(String.valueOf(refusal.getMessage()));
        }
    }

    private static Controls controls(WireIn in) {
        long lastFrame = in.tick();
        int flags = in.upTo(4 * Controls.SEATINGS - 1);
        long oldest = lastFrame + in.signed(RoomOptions.MAX_TICK);
        return new Controls(
                lastFrame,
                (flags & 1) != 0,
                (flags & 2) != 0,
                oldest,
                oldest + in.tick(),
                in.upTo(ProtocolLimits.INPUTS_PER_MESSAGE),
                rest(in),
                flags >> 2);
    }

    private static WireMessage.Reseat reseat(WireIn in) {
        require(in.remaining() <= 2 * ProtocolLimits.PLAYER_SETUP_BYTES, "its setup is too large");
        return new WireMessage.Reseat(
                in.flag(),
                in.upTo(WorldOptions.MAX_SEATS) - 1,
                in.list(ProtocolLimits.PLAYER_SETUP_BYTES, () -> in.blob(ProtocolLimits.PLAYER_SETUP_BYTES)));
    }

    private static Changes changes(WireIn in) {
        long tick = in.tick();
        return new Changes(tick, tick - in.number(tick + 1), tick + in.signed(RoomOptions.MAX_TICK), rest(in));
    }

    private static Frames frames(WireIn in) {
        long firstTick = in.tick();
        long lastInput = firstTick + in.signed(RoomOptions.MAX_TICK);
        List<byte[]> frames = new ArrayList<>();
        while (in.remaining() > 0 && frames.size() < ProtocolLimits.FRAMES_PER_MESSAGE) {
            frames.add(in.blob(Link.MAX_MESSAGE_BYTES));
        }
        return new Frames(lastInput, firstTick, frames);
    }

    private static int speed(WireIn in) {
        int percent = in.upTo(RoomOptions.MAX_SPEED_PERCENT);
        require(percent >= RoomOptions.MIN_SPEED_PERCENT, "a speed is out of range");
        return percent;
    }

    private static int seats(WireIn in) {
        int seats = in.upTo(WorldOptions.MAX_SEATS);
        require(seats > 0, "a room has no seats");
        return seats;
    }

    private static List<Integer> seatList(WireIn in) {
        return in.list(WorldOptions.MAX_SEATS, () -> in.upTo(WorldOptions.MAX_SEATS - 1));
    }

    private static byte[] rest(WireIn in) {
        return in.raw(in.remaining());
    }
}
