package dev.shoal.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.data.DataException;
import dev.shoal.data.DataSource;
import dev.shoal.data.GameData;
import dev.shoal.data.Prefab;
import dev.shoal.data.Ref;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Replay;
import dev.shoal.match.ReplayException;
import dev.shoal.runtime.Bakeable;
import dev.shoal.tables.Realm.Skill;
import dev.shoal.tables.Realm.Unit;
import dev.shoal.world.Difference;
import dev.shoal.world.Migrations;
import dev.shoal.world.SaveException;
import dev.shoal.world.WorldOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadingTest {
    @TempDir
    Path folder;

    private GameData data;
    private SortedMap<String, byte[]> files;

    @BeforeEach
    void bake() {
        data = new Desk(folder)
                .with("units.csv", Desk.UNITS)
                .with("prefabs.csv", "prefab,Health\nrat,3\n")
                .read();
        files = Bakeable.bake(RealmWorld.GAME, data);
    }

    @Test
    void everySourceGivesTheSameRows() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("bundle.zip"), Map.of("create", "true"))) {
            Files.write(Files.createDirectory(zip.getPath("data")).resolve("Unit.baked"), files.get("Unit.baked"));
        }
        Files.write(folder.resolve("Unit.baked"), files.get("Unit.baked"));

        assertThat(List.of(DataSource.folder(folder), DataSource.zip(folder.resolve("bundle.zip"), "data"), inMemory()))
                .allSatisfy(source -> assertThat(RealmWorld.GAME
                                .readData(source)
                                .rows(Unit.class)
                                .all())
                        .isEqualTo(Desk.EXPECTED));
        assertThatThrownBy(() -> RealmWorld.GAME.readData(DataSource.zip(folder.resolve("bundle.zip"), "")))
                .hasMessageContaining("bundle.zip has no baked file of Realm");
    }

    @Test
    void theCommittedFilesOfFormatOneStillOpen() {
        GameData frozen = RealmWorld.GAME.readData(DataSource.classPath(getClass(), "baked-1"));

        assertThat(frozen.rows(Unit.class).all()).isEqualTo(Desk.EXPECTED);
        assertThat(frozen.rows(Prefab.class).all())
                .containsExactly(new Prefab("rat", null, List.of(new Realm.Health(3))));
    }

    @Test
    void aDamagedFileIsRefusedByName() {
        byte[] whole = files.get("Unit.baked");
        for (int at = 0; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                files.put("Unit.baked", damaged);
                assertThatThrownBy(() -> RealmWorld.GAME.readData(inMemory()))
                        .isInstanceOf(DataException.class)
                        .hasMessageStartingWith("Unit.baked from");
            }
        }
        files.put("Unit.baked", files.get("Skill.baked"));
        assertThatThrownBy(() -> RealmWorld.GAME.readData(inMemory())).hasMessageContaining("another table's file");
    }

    @Test
    void aFileOfOtherFieldsMustBeBakedAgain() {
        byte[] file = files.get("Unit.baked");
        // Within the layout's hash, which follows the name's.
        file[25] ^= 1;
        CRC32C crc = new CRC32C();
        crc.update(file, 0, file.length - 4);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(file.length - 4, (int) crc.getValue());

        assertThatThrownBy(() -> RealmWorld.GAME.readData(inMemory()))
                .hasMessageContaining("when Unit had other fields. Bake it again.");
    }

    @Test
    void aSaveNamesTheTableThatHasChanged() throws IOException {
        Path save = folder.resolve("save");
        try (RealmWorld world = RealmWorld.create(1, WorldOptions.DEFAULT.with(data));
                RealmWorld patched = RealmWorld.create(1, patched())) {
            world.save(save);
            assertThat(world.checksum()).isNotEqualTo(patched.checksum());
            assertThat(world.diff(patched)).map(Difference::field).containsExactly("Skill");
        }
        assertThatThrownBy(() -> RealmWorld.load(save, patched()))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("the table Skill differs");
        assertThatThrownBy(() -> RealmWorld.load(save, WorldOptions.DEFAULT))
                .hasMessageContaining("the table Prefab is missing");
        try (RealmWorld world = RealmWorld.load(save, patched(), Migrations.NONE.acceptChangedTables())) {
            assertThat(world.rows(Skill.class).get(Ref.of("aim")).level()).isEqualTo(9);
        }
    }

    @Test
    void aReplayNamesTheTableThatHasChanged() throws IOException {
        MatchOptions options = MatchOptions.of(RealmWorld.GAME).withWorld(WorldOptions.DEFAULT.with(data));
        try (Match match = Match.offline(options, 1)) {
            match.record(folder.resolve("replay"));
            match.advance(0);
            match.advance(300_000_000);
        }
        Replay replay = Replay.read(folder.resolve("replay"));

        assertThat(replay.verify(options).matches()).isTrue();
        assertThatThrownBy(() -> replay.verify(options.withWorld(patched())))
                .isInstanceOf(ReplayException.class)
                .hasMessageContaining("table Skill differs");
    }

    @Test
    void whatIsMissingIsNamed() {
        Skill aim = new Skill("aim", 1, Ref.none());
        assertThatThrownBy(() -> RealmWorld.create(1)).hasMessageContaining("no rows of Prefab");
        assertThatThrownBy(() -> data.rows(Unit.class).get(Ref.of(0))).hasMessage("Unit has no row for Ref[0]");
        assertThat(data.rows(Unit.class).has(Ref.none())).isFalse();
        assertThatThrownBy(() -> RealmWorld.GAME.table(Skill.class, List.of(aim, aim)))
                .hasMessageContaining("Rows 1 and 2 of Skill have the same key");
    }

    private WorldOptions patched() {
        return WorldOptions.DEFAULT
                .with(data)
                .with(RealmWorld.GAME.table(Skill.class, List.of(new Skill("aim", 9, Ref.none()))));
    }

    private DataSource inMemory() {
        return name -> files.containsKey(name) ? new ByteArrayInputStream(files.get(name)) : null;
    }
}
