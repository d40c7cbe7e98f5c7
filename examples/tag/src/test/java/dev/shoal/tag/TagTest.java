package dev.shoal.tag;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.math.Vec2;
import dev.shoal.server.RelayServer;
import dev.shoal.server.ServerOptions;
import dev.shoal.testing.Determinism;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldOptions;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagTest {
    @Test
    void survivesRollbacksAndSaves() {
        Determinism.check(TagWorld.GAME, WorldOptions.DEFAULT.withSeats(2));
    }

    @Test
    void aTouchPassesItOn() {
        try (TagWorld world = TagWorld.create(1, WorldOptions.DEFAULT.withSeats(2))) {
            while (world.tick() < 40) {
                world.step(TickInput.of(new Tag.Pad(Vec2.of(1, 0)), new Tag.Pad(Vec2.of(-1, 0))));
            }
            assertThat(ItView.of(world).seat()).isOne();
        }
    }

    @Test
    @org.junit.jupiter.api.Tag("slow")
    void twoClientsAndAReplayEndAlike(@TempDir Path folder) throws Exception {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT);
                ExecutorService other = Executors.newSingleThreadExecutor()) {
            Future<String> guest = other.submit(() -> Main.play(server.address(), folder.resolve("guest")));
            assertThat(Main.play(server.address(), folder.resolve("host")))
                    .startsWith("tick=300 ")
                    .isEqualTo(guest.get())
                    .isEqualTo(Main.verify(folder.resolve("guest")));
        }
    }
}
