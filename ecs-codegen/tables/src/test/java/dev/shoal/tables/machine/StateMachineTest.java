package dev.shoal.tables.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.data.Prefab;
import dev.shoal.machine.Arrival;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.tables.Sheets;
import dev.shoal.world.Clock;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Migrations;
import dev.shoal.world.Snapshot;
import dev.shoal.world.Tick;
import dev.shoal.world.WorldOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateMachineTest {
    private static final String SHEET = """
            state,inside,components,on entry,each tick,on exit,when,go to
            alive,,Shield,Note(born),,Note(died),WeakerThan(1),dead
            walk,alive,,,Hurry,,Angry,fight
            fight,alive,Sword(damage=3) | No Legs,ShowSword,Hurry,ShowSword,,
            wind up,fight,,,,,After(2),strike
            strike,fight,Sword(damage=9; reach=1 0; rune=fire),ShowSword,,,After(1) | Angry,fight
            ,,,,,,After(1),walk
            dead,,NoLegs,,,Heal(5),AfterSeconds(0.3),alive
            """;

    @TempDir
    Path folder;

    @Test
    void anEntityEntersTheFirstStatesAndRunsTheirActions() throws IOException {
        try (CastleWorld world = create(SHEET)) {
            Entity guard = guard(world);

            assertThat(names(world, guard, 2)).containsExactly("walk", "walk");
            assertThat(LegsView.of(world, guard).speed()).isEqualTo(12);
            assertThat(world.has(guard, Castle.Shield.class)).isTrue();
            assertThat(notes(world, guard)).containsExactly("born");
            assertThat(GuardsStateView.of(world, guard).active().getFirst().is("alive"))
                    .isTrue();
        }
    }

    @Test
    void nestedStatesReplaceComponentsAndGiveThemBack() throws IOException {
        try (CastleWorld world = create(SHEET)) {
            Entity guard = guard(world);
            world.step();
            LifeMut.of(world, guard).angry(true);

            assertThat(names(world, guard, 3)).containsExactly("wind up", "wind up", "strike");
            assertThat(SwordView.of(world, guard).get()).isEqualTo(new Castle.Sword(9, Vec2.of(1, 0), "fire"));
            assertThat(world.has(guard, Castle.Legs.class)).isFalse();
            assertThat(names(world, guard, 3)).containsExactly("wind up", "wind up", "strike");
            LifeMut.of(world, guard).angry(false);
            assertThat(names(world, guard, 1)).containsExactly("walk");

            assertThat(world.has(guard, Castle.Sword.class)).isFalse();
            assertThat(LegsView.of(world, guard).speed()).isEqualTo(12);
            assertThat(notes(world, guard))
                    .containsExactly("born", "sword 3", "sword 9", "sword 9", "sword 3", "sword 9", "sword 9");
            assertThat(GuardsStateView.of(world, guard).recent()).last().isEqualTo(new Arrival(8, "walk"));
        }
    }

    @Test
    void anOuterTransitionComesFirstAndDeathGivesMovementBack() throws IOException {
        try (CastleWorld world = create(SHEET)) {
            Entity guard = guard(world);
            LifeMut.of(world, guard).angry(true);
            assertThat(names(world, guard, 3)).containsExactly("walk", "wind up", "wind up");
            LifeMut.of(world, guard).set(new Castle.Life(0, false, Clock.REAL_TIME));

            assertThat(names(world, guard, 3)).containsOnly("dead");
            assertThat(List.of(Castle.Legs.class, Castle.Sword.class, Castle.Shield.class))
                    .noneMatch(type -> world.has(guard, type));
            assertThat(names(world, guard, 1)).containsExactly("walk");
            assertThat(LegsView.of(world, guard).speed()).isEqualTo(12);
        }
    }

    @Test
    void aFrozenEntityStandsStillAndItsDurationsWait() throws IOException {
        try (CastleWorld world = create(SHEET)) {
            Entity guard = guard(world);
            LifeMut.of(world, guard).angry(true);
            assertThat(names(world, guard, 2)).endsWith("wind up");
            LifeMut.of(world, guard).clock(Clock.REAL_TIME.frozenFor(new Tick(2, 10, Fix.ratio(1, 10)), 3));

            assertThat(names(world, guard, 5)).containsExactly("wind up", "wind up", "wind up", "wind up", "strike");
        }
    }

    @Test
    void removingTheMachineUndoesWhatItGave() throws IOException {
        try (CastleWorld world = create(SHEET)) {
            Entity guard = guard(world);
            Entity doomed = guard(world);
            LifeMut.of(world, guard).angry(true);
            assertThat(names(world, guard, 4)).endsWith("strike");
            world.remove(guard, GuardsState.class);
            world.destroy(doomed);
            world.step();

            assertThat(world.has(guard, Castle.Sword.class) || world.has(guard, Castle.Shield.class))
                    .isFalse();
            assertThat(LegsView.of(world, guard).speed()).isEqualTo(11);
        }
    }

    @Test
    void aSaveUnderAChangedSheetLeavesTheStatesThatAreGone() throws IOException {
        Path save = folder.resolve("castle.save");
        Entity guard;
        try (CastleWorld world = create(SHEET)) {
            guard = guard(world);
            LifeMut.of(world, guard).angry(true);
            assertThat(names(world, guard, 4)).endsWith("strike");
            world.save(save);
        }
        try (CastleWorld world = CastleWorld.load(
                save, options(SHEET.replace("strike", "slash")), Migrations.NONE.acceptChangedTables())) {
            assertThat(names(world, guard, 1)).containsExactly("wind up");
            assertThat(SwordView.of(world, guard).damage()).isEqualTo(3);
            assertThat(names(world, guard, 2)).endsWith("slash");
        }
    }

    @Test
    void randomTransitionsRollBack() throws IOException {
        String sheet = SHEET.replace("WeakerThan(1)", "Lucky(0.05)").replace("Angry", "Lucky(0.4)");
        try (CastleWorld plain = create(sheet);
                CastleWorld rolled = create(sheet)) {
            IntStream.range(0, 20).forEach(_ -> Stream.of(plain, rolled).forEach(StateMachineTest::guard));
            for (int tick = 0; tick < 100; tick++) {
                try (Snapshot before = rolled.snapshot()) {
                    guard(rolled);
                    IntStream.range(0, 4).forEach(_ -> rolled.step());
                    rolled.restore(before);
                }
                plain.step();
                rolled.step();
                assertThat(rolled.checksum()).isEqualTo(plain.checksum());
            }
            assertThat(plain.query(Filter.ALL).stream()
                            .map(guard -> GuardsStateView.of(plain, guard).name())
                            .distinct())
                    .hasSizeGreaterThan(2);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', quoteCharacter = '`', textBlock = """
            Angry,fight\\nfight  / Angry,flight\\nfight  / H3: No state is called "flight".
            ,Hurry,,Angry       / ,Hury,,Angry         / E3: eachTick takes one of
            WeakerThan(1)       / WeakerThan           / G2: when.points takes a whole number
            walk,alive          / walk,live            / B3: No state is called "live".
            alive,,Shield       / alive,walk,Shield    / B2: "alive" is inside itself.
            WeakerThan(1),dead  / ,                    / A8: No transition leads to "dead".
            WeakerThan(1),dead  / WeakerThan(1),       / H2: This row has a condition, and needs a state to go to.
            AfterSeconds(0.3),alive / ,dead            / H8: This closes an endless chain, which leads from "dead"
            After(1) | Angry    / ``                   / H7: This transition is never taken
            dead,,              / walk,,               / A8: "walk" is named further up too.
            """)
    void bakingNamesTheCellOfAMistake(String right, String wrong, String message) {
        assertThatThrownBy(() -> options(SHEET.replace(right.translateEscapes(), wrong.translateEscapes())))
                .hasMessageContaining(message);
    }

    private CastleWorld create(String sheet) throws IOException {
        return CastleWorld.create(1, options(sheet));
    }

    private WorldOptions options(String sheet) throws IOException {
        return WorldOptions.DEFAULT.with(
                Sheets.read(CastleWorld.GAME, List.of(Files.writeString(folder.resolve("guards.csv"), sheet))));
    }

    private static Entity guard(CastleWorld world) {
        return world.spawn(new Prefab(
                "guard",
                null,
                List.of(
                        GuardsState.start(),
                        new Castle.Legs(10),
                        new Castle.Life(5, false, Clock.REAL_TIME),
                        new Castle.Diary(List.of()))));
    }

    /** Steps, and gives the innermost state after each tick. */
    private static List<String> names(CastleWorld world, Entity guard, int ticks) {
        List<String> names = new ArrayList<>();
        while (names.size() < ticks) {
            world.step();
            names.add(GuardsStateView.of(world, guard).name());
        }
        return names;
    }

    private static List<String> notes(CastleWorld world, Entity guard) {
        return DiaryView.of(world, guard).notes().stream()
                .map(Castle.Note::text)
                .toList();
    }
}
