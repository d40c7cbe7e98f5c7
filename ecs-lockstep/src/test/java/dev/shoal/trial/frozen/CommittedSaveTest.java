package dev.shoal.trial.frozen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.math.Fix;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommittedSaveTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/museum-1.save");

    @Test
    void aSaveOfFormatOneOpensWholeAndPlaysOn() throws IOException {
        try (MuseumWorld played = play();
                MuseumWorld loaded = MuseumWorld.load(VERSION_1, WorldOptions.DEFAULT)) {
            assertThat(loaded.diff(played)).isEmpty();
            assertThat(loaded.toText()).contains("Køge", "Season {\"year\": 2026}");
            loaded.step();
            played.step();
            assertThat(loaded.checksum()).isEqualTo(played.checksum());
        }
    }

    @Test
    void aSaveThatFailsLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.save");
        MuseumWorld world = play();
        world.save(file);
        byte[] saved = Files.readAllBytes(file);
        assertThatThrownBy(() -> world.save(folder)).isInstanceOf(IOException.class);
        world.close();
        assertThatThrownBy(() -> world.save(file)).hasMessageContaining("closed");
        assertThat(folder.toFile().list()).containsExactly("game.save");
        assertThat(file).hasBinaryContent(saved);
    }

    static MuseumWorld play() {
        MuseumWorld world = MuseumWorld.create(5, WorldOptions.DEFAULT.with(new Museum.Season(2026)));
        world.step(TickInput.of(new Museum.Visit((byte) 3, Fix.HALF, Museum.Wing.WEST, true)));
        world.step(TickInput.of(new Museum.Visit((byte) 4, Fix.ONE, Museum.Wing.EAST, false)));
        return world;
    }
}
