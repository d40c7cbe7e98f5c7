package dev.shoal.relay;

import dev.shoal.link.RoomOptions;
import dev.shoal.runtime.GameType;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.MessageCodec;
import dev.shoal.wire.Payload;
import dev.shoal.wire.RoomSetups;
import dev.shoal.wire.WireIn;
import dev.shoal.wire.WireMessage;
import dev.shoal.wire.WireOut;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.OptionalLong;

/** What a lobby fixes for a room, so that no client chooses it. Each {@code with} method returns a changed copy. */
public final class RoomTerms {
    private static final int VERSION = 1;

    private final RoomOptions rules;
    private final List<Payload> setup;
    private final OptionalLong seed;

    private RoomTerms(RoomOptions rules, List<Payload> setup, OptionalLong seed) {
        this.rules = rules;
        this.setup = setup;
        this.seed = seed;
    }

    /** With these rules, whose name and password do not count, a setup of all zeros, and a seed that the relay draws. */
    public static RoomTerms of(RoomOptions rules) {
        return new RoomTerms(rules, List.of(), rules.seed());
    }

    /**
     * With the {@code @Setup} records of some options, of up to 32 KiB. If they have the seats' setups, the players' own are ignored.
     *
     * @param game a generated world's {@code GAME}
     */
    public RoomTerms withSetup(GameType game, WorldOptions world) {
        return new RoomTerms(rules, RoomSetups.of(new Harness(game), world), seed);
    }

    /** It counts in a thin room too, whose clients are never told it. */
    public RoomTerms withSeed(long value) {
        return new RoomTerms(rules, setup, OptionalLong.of(value));
    }

    /** For the way from a lobby to a relay. */
    public byte[] toBytes() {
        WireOut out =
                new WireOut().octet(VERSION).blob(MessageCodec.encode(new WireMessage.Welcome(rules, 1, List.of(), 0)));
        return out.blob(MessageCodec.encode(new WireMessage.Start(seed.orElse(0), setup)))
                .flag(seed.isPresent())
                .toBytes();
    }

    /** Takes what {@link #toBytes} gave, and throws {@link IllegalArgumentException} for anything else. */
    public static RoomTerms of(byte[] bytes) {
        try {
            WireIn in = new WireIn(bytes);
            if (in.octet() == VERSION
                    && MessageCodec.decode(in.blob(bytes.length)) instanceof WireMessage.Welcome welcome
                    && MessageCodec.decode(in.blob(bytes.length)) instanceof WireMessage.Start start) {
                return new RoomTerms(
                        welcome.room(),
                        start.setup(),
                        in.flag() ? OptionalLong.of(start.seed()) : OptionalLong.empty());
            }
            throw new IllegalArgumentException("A room's terms are of another version");
        } catch (MalformedException bad) {
            throw new IllegalArgumentException("A room's terms cannot be read: " + bad.getMessage(), bad);
        }
    }

    OptionalLong seed() {
        return seed;
    }

    /** The hello, as if its client had asked for these. */
    WireMessage.Hello impose(WireMessage.Hello hello) {
        RoomOptions named = RoomOptions.named(hello.room().name())
                .withPlayersToStart(rules.playersToStart())
                .withLateInput(rules.lateInput(), rules.deadlineMillis())
                .withIdleSeconds(rules.idleSeconds())
                .withBotSeconds(rules.botSeconds())
                .withPauses(rules.pauses())
                .withSpeedChanges(rules.speedChanges())
                .withChecksums(rules.checksums())
                .withLastTick(rules.lastTick());
        boolean fixesSeats = setup.stream().anyMatch(payload -> payload.seat() != Payload.MATCH);
        return new WireMessage.Hello(
                hello.identity(),
                hello.caller(),
                hello.returning(),
                hello.lastFrame(),
                hello.players(),
                fixesSeats ? List.of() : hello.ownSetup(),
                named,
                hello.seats(),
                setup.stream().filter(payload -> payload.seat() < hello.seats()).toList(),
                hello.thin(),
                hello.ticket(),
                hello.epoch(),
                hello.wishes());
    }
}
