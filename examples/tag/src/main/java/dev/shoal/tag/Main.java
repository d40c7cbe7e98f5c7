package dev.shoal.tag;

import static java.util.Objects.requireNonNull;

import dev.shoal.client.RelayClient;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.match.Status;
import dev.shoal.math.Vec2;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;

/** Plays five seconds of tag online, or verifies a replay. */
public final class Main {
    static final RoomOptions ROOM = RoomOptions.named("tag").withLastTick(300);
    static final MatchOptions OPTIONS = MatchOptions.of(TagWorld.GAME)
            .withVersion("1.0")
            .withWorld(WorldOptions.DEFAULT.withSeats(2))
            .withInput(Main::sweep);

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        switch (args.length == 0 ? "" : args[0] + " with " + (args.length - 1)) {
            case "host with 0" -> host();
            case "join with 1" -> System.out.println(play(args[1], Path.of("guest.replay")));
            case "replay with 1" -> System.out.println(verify(Path.of(args[1])));
            default -> {
                System.err.println("Usage: host | join ADDRESS | replay FILE");
                System.exit(2);
            }
        }
    }

    /** Stands in for a gamepad: the runners sweep left and right, against each other. */
    static Tag.Pad sweep(int seat) {
        long beat = System.currentTimeMillis() / 1200 + seat;
        return new Tag.Pad(Vec2.of(beat % 2 == 0 ? 1 : -1, 0));
    }

    static void host() throws IOException, InterruptedException {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT)) {
            System.out.println("join " + server.address());
            System.out.println(play(server.localAddress(), Path.of("host.replay")));
            server.drain(Duration.ofSeconds(10));
        }
    }

    static String play(String address, Path replay) throws IOException, InterruptedException {
        try (RelayClient relay = RelayClient.to(address);
                Match match = Match.rollback(OPTIONS, relay, ROOM)) {
            match.record(replay);
            match.onConfirmedEvent(
                    Tag.Tagged.class,
                    tag -> System.out.println(
                            "tick " + tag.tick() + ": seat " + tag.event().seat() + " is it"));
            while (match.advance(System.nanoTime()).status() != Status.FINISHED) {
                if (match.ending().isPresent()) {
                    throw new IOException(match.ending().get().detail());
                }
                Thread.sleep(16);
            }
            try (View view = requireNonNull(match.view())) {
                WorldState state = view.confirmed();
                for (Entity runner : state.query(Filter.of(Tag.Runner.class))) {
                    System.out.println("seat " + BodyView.of(state, runner).seat() + " was it for "
                            + ScoreView.of(state, runner).ticksAsIt() + " ticks");
                }
                return lastLine(state.tick(), state.checksum());
            }
        }
    }

    static String verify(Path file) throws IOException {
        Replay.Verification result = Replay.read(file).verify(OPTIONS);
        if (!result.matches()) {
            throw new IOException(file + " is not a whole and true replay: " + result);
        }
        return lastLine(result.tick(), result.checksum());
    }

    private static String lastLine(long tick, long checksum) {
        return "tick=" + tick + " checksum=" + HexFormat.of().toHexDigits(checksum);
    }
}
