package dev.shoal.tables.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.data.DataSource;
import dev.shoal.data.GameData;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.data.Rows;
import dev.shoal.hierarchy.Offset2;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Vec2;
import dev.shoal.runtime.Bakeable;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.Length;
import dev.shoal.schema.Parent;
import dev.shoal.schema.Transform;
import dev.shoal.schema.With;
import dev.shoal.tables.Sheets;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabChildrenTest {
    private static final String PREFABS = """
            prefab,extends,children,Spot.at,Mount.offset.at,Crew
            ship,,turret | turret | flag,10 0,,
            turret,,barrel,0 0,1 0,
            barrel,,,0 0,0 2,
            flag,,,,,1|2
            flagship,ship,,20 0,,
            wreck,ship,-,,,
            """;

    @TempDir
    Path folder;

    @Game(ticksPerSecond = 30, systems = Navy.Launch.class)
    static final class Navy {
        @Component
        @Transform
        record Spot(Vec2 at) {}

        @Component
        record Mount(@Parent Entity on, Offset2 offset) {}

        @Component
        @SuppressWarnings("ArrayRecordComponent") // It makes the prefab one that is copied.
        record Crew(@Length(2) int[] ages) {}

        @Component
        record Dock() {}

        static final class Launch {
            @Job
            @With(Dock.class)
            static void launch(Rows<Prefab> prefabs, Changes changes) {
                changes.spawn(prefabs.get(Ref.of("flagship")));
            }
        }
    }

    @Test
    void aJobSpawnsAPrefabWithAllItsDescendantsInPlace() throws IOException {
        Map<String, byte[]> baked = Bakeable.bake(NavyWorld.GAME, read(PREFABS));
        for (Map.Entry<String, byte[]> file : baked.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        GameData data = NavyWorld.GAME.readData(DataSource.folder(folder));
        try (NavyWorld world = NavyWorld.create(1, WorldOptions.DEFAULT.with(data))) {
            world.spawn(new Navy.Dock());
            world.step();

            Entity ship = world.query(Filter.of(Navy.Spot.class).andNoneOf(Navy.Mount.class))
                    .iterator()
                    .next();
            List<Entity> parts = world.derive(Relations.OF_STATE).descendants(ship);
            assertThat(parts.stream()
                            .map(part -> world.has(part, Navy.Spot.class)
                                    ? SpotView.of(world, part).at()
                                    : Vec2.ZERO))
                    .containsExactly(Vec2.of(21, 0), Vec2.of(21, 0), Vec2.ZERO, Vec2.of(21, 2), Vec2.of(21, 2));
            assertThat(parts.stream().map(world::origin)).doesNotHaveDuplicates();
            assertThat(data.rows(Prefab.class).get(Ref.of("wreck")).children()).isEmpty();

            world.destroy(ship);
            assertThat(world.query(Filter.ALL)).hasSize(1);
        }
    }

    @Test
    void anUnknownChildAndACycleAreNamedByTheirCells() {
        assertThatThrownBy(() -> read(PREFABS.replace("| flag,", "| flog,")))
                .hasMessageContaining("C2: children takes the names of prefabs, and none is called \"flog\".");
        assertThatThrownBy(() -> read(PREFABS.replace("barrel,,,", "barrel,,ship,")))
                .hasMessageContaining("C4: \"ship\" is its own descendant");
    }

    @Test
    void aFamilyThatDoublesInEachGenerationIsRefusedQuickly() {
        String doubling = IntStream.range(0, 60)
                .mapToObj(n -> "p%d,p%d | p%d\n".formatted(n, n + 1, n + 1))
                .collect(Collectors.joining("", "prefab,children\n", "p60,\n"));

        assertThatThrownBy(() -> read(doubling)).hasMessageContaining("A prefab has up to 65536 descendants");
    }

    private GameData read(String sheet) throws IOException {
        return Sheets.read(NavyWorld.GAME, List.of(Files.writeString(folder.resolve("prefabs.csv"), sheet)));
    }
}
