package dev.shoal.manual;

import dev.shoal.data.DataSource;
import dev.shoal.data.GameData;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Job;
import dev.shoal.schema.Key;
import dev.shoal.schema.Range;
import dev.shoal.schema.Start;
import dev.shoal.schema.Table;
import dev.shoal.world.Changes;
import dev.shoal.world.Tick;
import dev.shoal.world.WorldOptions;
import java.util.List;

/** The game of docs/data.md. Its sheets are in src/main/sheets. */
@Game(
        ticksPerSecond = 10,
        systems = {Dungeon.Populate.class, Dungeon.Walk.class})
final class Dungeon {
    private Dungeon() {}

    @Table
    record Monster(
            @Key int id,
            String name,
            @Range(min = 0, max = 20) Fix speed,
            Ref<Prefab> body,
            List<Ref<Item>> drops) {}

    @Table
    record Item(@Key String name, int price) {}

    @Component
    record Breed(Ref<Monster> monster) {}

    @Component
    record Place(Vec2 at) {}

    @Component
    record Life(int points) {}

    @Component
    record Fierce() {}

    static final class Populate {
        @Start
        static void spawn(Rows<Monster> monsters, Rows<Prefab> prefabs, Changes changes) {
            for (Monster monster : monsters.all()) {
                changes.spawn(prefabs.get(monster.body()).with(new Breed(Ref.of(monster.id()))));
            }
        }
    }

    static final class Walk {
        @Job
        static void walk(PlaceMut place, BreedView breed, Rows<Monster> monsters, Tick tick) {
            Fix speed = monsters.get(breed.monster()).speed();
            place.at(place.at().plus(Vec2.UNIT_X.times(speed.times(tick.delta()))));
        }
    }

    static DungeonWorld create() {
        GameData data = DungeonWorld.GAME.readData(DataSource.classPath(Dungeon.class, "game-data"));
        return DungeonWorld.create(1, WorldOptions.DEFAULT.with(data));
    }
}
