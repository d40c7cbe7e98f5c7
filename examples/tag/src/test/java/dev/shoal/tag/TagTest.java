package dev.shoal.tag;

import static org.junit.jupiter.api.Assertions.assertEquals;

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

/** It uses only JUnit, as the tutorial's project does. */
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
            assertEquals(1, ItView.of(world).seat());
        }
    }

    @Test
    @org.junit.jupiter.api.Tag("slow")
    void twoClientsAndAReplayEndAlike(@TempDir Path folder) throws Exception {
        try (RelayServer server = RelayServer.start(ServerOptions.DEFAULT);
                ExecutorService other = Executors.newSingleThreadExecutor()) {
            Future<String> guest = other.submit(() -> Main.play(server.address(), folder.resolve("guest")));
            String lastLine = Main.play(server.address(), folder.resolve("host"));
            assertEquals("tick=300 ", lastLine.substring(0, 9));
            assertEquals(lastLine, guest.get());
            assertEquals(lastLine, Main.verify(folder.resolve("guest")));
        }
    }
}
