package dev.shoal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.client.RelayClient;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Status;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class HostingTest {
    @Test
    @Timeout(120)
    void aGameHostsItsOwnRelay() throws IOException, InterruptedException {
        MatchOptions options = MatchOptions.of(DuelWorld.GAME);

        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT);
                RelayClient relay = RelayClient.to(server.address());
                Match match = Match.rollback(options, relay, RoomOptions.named("duel"))) {
            while (match.advance(System.nanoTime()).status() == Status.CONNECTING) {
                Thread.sleep(5);
            }

            assertThat(match.seats()).containsExactly(0);
        }
    }
}
