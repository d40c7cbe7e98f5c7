package dev.shoal.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DungeonTest {
    @Test
    void theBuildBakesTheSheetsThatTheManualShows() throws IOException {
        try (DungeonWorld world = Dungeon.create()) {
            IntStream.range(0, 10).forEach(_ -> world.step());
            Entity boss =
                    world.query(Filter.of(Dungeon.Fierce.class)).iterator().next();

            assertThat(world.query(Filter.ALL).count()).isEqualTo(2);
            assertThat(LifeView.of(world, boss).points()).isEqualTo(80);
            assertThat(PlaceView.of(world, boss).at().x().toDouble()).isCloseTo(1.25, within(0.001));
            assertThat(world.rows(Dungeon.Monster.class)
                            .get(BreedView.of(world, boss).monster())
                            .drops())
                    .map(drop -> world.rows(Dungeon.Item.class).get(drop).price())
                    .containsExactly(3, 40);
        }
        assertThat(Files.readString(Path.of("../../docs/data.md")))
                .contains(Files.readString(Path.of("src/main/sheets/monsters.csv")))
                .contains(Files.readString(Path.of("src/main/sheets/prefabs.csv")));
    }
}
