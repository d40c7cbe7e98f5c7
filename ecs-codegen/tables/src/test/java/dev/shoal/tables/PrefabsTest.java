package dev.shoal.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.data.GameData;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.tables.Realm.Bag;
import dev.shoal.tables.Realm.Body;
import dev.shoal.tables.Realm.Creature;
import dev.shoal.tables.Realm.Egg;
import dev.shoal.tables.Realm.Flying;
import dev.shoal.tables.Realm.Health;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Snapshot;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrefabsTest {
    private static final String PREFABS = """
            prefab,extends,entity type,Body.at,Body.at.y,Body.mass,Health,Bag,Flying,Egg
            bat,beast,,,9,,5,,yes,
            beast,,Creature,1 2,,0.5,,1|2,,
            ghost,bat,,,,,-,-,no,
            nest,,,,,,,,,bat
            """;
    private static final Body BAT = new Body(Vec2.of(1, 9), Fix.HALF);

    @TempDir
    Path folder;

    @Test
    void aPrefabInheritsOverridesAndTakesAway() {
        Rows<Prefab> prefabs =
                new Desk(folder).with("prefabs.csv", PREFABS).read().rows(Prefab.class);

        assertThat(prefabs.get(Ref.of("beast")).components())
                .containsExactly(new Bag(List.of(1, 2)), new Body(Vec2.of(1, 2), Fix.HALF), new Health(0));
        assertThat(prefabs.get(Ref.of("bat")))
                .isEqualTo(new Prefab(
                        "bat", Creature.class, List.of(new Bag(List.of(1, 2)), BAT, new Flying(), new Health(5))));
        assertThat(prefabs.get(Ref.of("ghost")).components()).containsExactly(BAT);
    }

    @Test
    void jsonGivesTheSamePrefabs() throws IOException {
        Desk json = new Desk(Files.createDirectory(folder.resolve("#json"))).with("prefabs.json", """
                [{"prefab": "bat", "extends": "beast", "Body": {"at": {"y": 9}}, "Health": {"points": 5}, "Flying": {}},
                 {"prefab": "beast", "entityType": "Creature", "Body": {"at": [1, 2], "mass": 0.5}, "Bag": {"coins": [1, 2]}},
                 {"prefab": "ghost", "extends": "bat", "Health": "-", "Bag": "-", "Flying": false},
                 {"prefab": "nest", "Egg.hatches": "bat"}]
                """);
        assertThat(json.read().rows(Prefab.class).all())
                .isEqualTo(new Desk(folder)
                        .with("prefabs.csv", PREFABS)
                        .read()
                        .rows(Prefab.class)
                        .all());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aJobSpawnsByReferenceAndARollbackUndoesIt(int threads) {
        GameData data = new Desk(folder).with("prefabs.csv", PREFABS).read();
        try (RealmWorld world =
                RealmWorld.create(1, WorldOptions.DEFAULT.with(data).withThreads(threads))) {
            world.spawnAll(
                    600, i -> i % 2 == 0 ? data.rows(Prefab.class).get(Ref.of("nest")) : new Egg(Ref.of("ghost")));
            Snapshot before = world.snapshot();
            world.step();
            long checksum = world.checksum();
            Entity bat = world.query(Filter.of(Flying.class)).iterator().next();

            assertThat(world.query(Filter.of(Creature.class, Health.class)).count())
                    .isEqualTo(600);
            assertThat(BodyView.of(world, bat).get()).isEqualTo(BAT);
            assertThat(BagView.of(world, bat).coins()).containsExactly(1, 2);
            assertThat(HealthView.of(world, bat).points()).isEqualTo(7);
            world.load(before.toBytes());
            assertThat(world.query(Filter.of(Egg.class)).count()).isEqualTo(600);
            world.step();
            assertThat(world.checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void aMisspeltColumnIsNoInheritedValue() {
        assertThat(new Desk(folder).with("prefabs.csv", "prefab,Helth\nrat,3\n").problems())
                .singleElement()
                .asString()
                .contains("B1: A prefab has no field \"Helth\"");
    }

    @Test
    void brokenInheritanceIsNamed() {
        assertThat(new Desk(folder).with("prefabs.csv", """
                        prefab,extends,entityType,Health,Egg
                        a,b,,,
                        b,a,,,
                        c,nothing,,,
                        d,,Monster,,
                        e,,,lots,dodo
                        f,e,,,
                        f,,,,
                        """).problems())
                .zipSatisfy(
                        List.of(
                                "B2: \"b\" extends itself",
                                "B3: \"a\" extends itself",
                                "B4: extends takes the name of a prefab",
                                "C5: entityType takes one of Creature",
                                "D6: Health.points takes a whole number",
                                "E6: Egg.hatches takes a key of Prefab",
                                "A8: Each Prefab needs a key of its own"),
                        (line, cause) -> assertThat(line).contains(cause));
    }
}
