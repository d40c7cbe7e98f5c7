package dev.shoal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import dev.shoal.match.ConfirmedTick;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Replay;
import dev.shoal.match.ReplayException;
import dev.shoal.match.Status;
import dev.shoal.view.View;
import dev.shoal.world.SeatStatus;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final MatchOptions GAME = Party.game(2).withVersion("1.0");
    private static final long FRAME = 10 * Party.MILLISECOND;
    private static final long LAST_TICK = 2000;

    private static final Map<Long, Long> CHECKSUMS = new HashMap<>();

    @TempDir
    static Path folder;

    private static Replay replay;

    @BeforeAll
    static void recordAnOnlineMatch() throws IOException {
        try (Party party = new Party(2, Party.ROOM.withLastTick(LAST_TICK))) {
            Client recorder = party.join(Party.FAR, GAME).mashing(1);
            recorder.match.record(folder.resolve("match"));
            Client other = party.join(Party.BAD, GAME).mashing(2);
            other.match.send(1, new Yard.Note(7, List.of(1L)));
            party.runTo(LAST_TICK);
            other.ticks.values().forEach(tick -> CHECKSUMS.put(tick.tick(), tick.checksum()));
        }
        replay = Replay.read(folder.resolve("match"));
    }

    @Test
    void aReplayVerifiesToTheOtherPeersChecksum() {
        assertThat(replay.ending()).isEqualTo(Replay.Ending.COMPLETE);
        assertThat(replay.verify(GAME))
                .isEqualTo(new Replay.Verification(true, LAST_TICK, CHECKSUMS.get(LAST_TICK), Replay.Ending.COMPLETE));
    }

    @Test
    void aGameThatComputesSomethingElseIsStoppedAtThatTick() {
        assertThat(Gremlin.with(Gremlin.always("Shed.open", 1234), () -> replay.verify(GAME)))
                .extracting(Replay.Verification::matches, Replay.Verification::tick)
                .containsExactly(false, 1234L);
        try (Match match = Match.replay(GAME, replay)) {
            Gremlin.with(
                    Gremlin.always("Shed.open", 5),
                    () -> LongStream.range(0, 50)
                            .map(frame -> match.advance(frame * FRAME).steps())
                            .sum());
            assertThat(match.ending().orElseThrow().detail()).endsWith("in tick 5");
        }
    }

    @Test
    void anotherVersionOrConfigIsRefusedByName() {
        assertThatThrownBy(() -> replay.verify(GAME.withVersion("1.1")))
                .isInstanceOf(ReplayException.class)
                .hasMessageContaining("\"1.1\" here, and \"1.0\" in the replay");
        assertThatThrownBy(() -> Match.replay(GAME.withWorld(GAME.world().with(new Yard.Tuning(1))), replay))
                .hasMessageContaining("Tuning");
    }

    @Test
    void aSeekEitherWayComputesLessThanOneKeyframesSpan() {
        try (Match match = Match.replay(GAME, replay)) {
            match.pause(true);
            for (long tick : new long[] {1999, 1, 899, 900, 901, 1500, 1499, LAST_TICK}) {
                assertThat(seek(match, tick)).isLessThan(900);
                assertThat(checksum(match)).isEqualTo(CHECKSUMS.get(tick));
            }
            assertThatThrownBy(() -> match.seek(LAST_TICK + 1)).hasMessageContaining("from 0 to 2000");
        }
    }

    @Test
    void aPlayerTakesOverLiveFromAnyTick() {
        try (Match watched = Match.replay(GAME, replay)) {
            seek(watched, 1111);
            try (Match live = watched.takeOver(GAME.withInput(_ -> Yard.Pad.walking(1)), 1)) {
                assertThat(checksum(live)).isEqualTo(CHECKSUMS.get(1111L));
                List<ConfirmedTick> ticks = new ArrayList<>();
                live.onConfirmedTick(ticks::add);
                live.advance(0);
                live.advance(4 * FRAME);
                assertThat(ticks)
                        .extracting(
                                ConfirmedTick::tick,
                                tick -> tick.input().status(0),
                                tick -> tick.input().input(1))
                        .containsExactly(tuple(1112L, SeatStatus.BOT, Yard.Pad.walking(1)));
            }
        }
    }

    @Test
    void aKillCamPlaysTheRecentPastWhileTheMatchGoesOn() {
        try (Party party = new Party(1)) {
            Client client = party.join(Party.FAR).mashing(1);
            party.runTo(500);
            Replay recent = client.match.recent(90);
            assertThat(recent.lastTick() - recent.firstTick()).isBetween(90L, 150L);
            try (Match camera = Match.replay(party.game, recent)) {
                party.runUntil(() -> camera.advance(party.network.nowNanos()).status() == Status.FINISHED);
                assertThat(checksum(camera))
                        .isEqualTo(client.ticks.get(recent.lastTick()).checksum());
            }
            party.assertAllAgreeWith(client);
        }
    }

    @Test
    void aRecordingThatSpansARestorePlaysAcrossTheGap() throws IOException {
        try (Party party = new Party(2)) {
            Client other = party.join(Party.NEAR).mashing(1);
            Client frozen = party.join(Party.NEAR);
            frozen.match.record(folder.resolve("gap"));
            party.runTo(30);
            party.freeze(frozen, 30_000);
            party.runTo(1000);
            frozen.close();
            assertThat(frozen.heard(Notice.Restored.class)).hasSize(1);
            assertThat(Replay.read(folder.resolve("gap")).verify(party.game))
                    .isEqualTo(new Replay.Verification(
                            true,
                            frozen.confirmed(),
                            other.ticks.get(frozen.confirmed()).checksum(),
                            Replay.Ending.COMPLETE));
        }
    }

    @Test
    void aFileThatIsCutAnywhereOpensUpToItsLastWholeRecord() {
        byte[] whole = replay.toBytes();
        long reached = -1;
        for (int size = 0; size < 1500; size++) {
            byte[] start = Arrays.copyOf(whole, size);
            if (reached < 0 && catchThrowable(() -> Replay.of(start)) instanceof ReplayException refusal) {
                assertThat(refusal).hasMessageContaining(size == 0 ? "empty" : "cut short");
                continue;
            }
            Replay cut = Replay.of(start);
            assertThat(cut.ending()).isEqualTo(Replay.Ending.CUT_SHORT);
            assertThat(cut.lastTick()).isBetween(reached, reached + 1);
            reached = cut.lastTick();
        }
        assertThat(Replay.of(Arrays.copyOf(Arrays.copyOf(whole, 1499), 4096)).verify(GAME))
                .isEqualTo(new Replay.Verification(true, reached, CHECKSUMS.get(reached), Replay.Ending.CUT_SHORT));
    }

    @Test
    void aMatchThatIsNeverClosedHasWrittenEveryConfirmedTick() throws IOException {
        try (Match match = Match.offline(GAME, 1)) {
            match.record(folder.resolve("crash"));
            match.advance(0);
            match.advance(35 * FRAME);
            assertThat(Replay.read(folder.resolve("crash")).verify(GAME))
                    .isEqualTo(new Replay.Verification(true, 10, checksum(match), Replay.Ending.CUT_SHORT));
        }
    }

    @Test
    void damageAndForeignFilesAreNamed() throws IOException {
        byte[] bytes = replay.toBytes();
        bytes[bytes.length / 2] ^= 1;
        assertThat(Replay.of(bytes).ending()).isEqualTo(Replay.Ending.DAMAGED);
        assertThat(Replay.of(bytes).verify(GAME).agrees()).isTrue();
        assertThat(Replay.of(bytes).verify(GAME).matches()).isFalse();
        bytes[8] = 3;
        assertThatThrownBy(() -> Replay.of(bytes)).hasMessageContaining("its format is version 3");
        Path text = Files.writeString(folder.resolve("text"), "Not what it seems");
        assertThatThrownBy(() -> Replay.read(text)).hasMessageContaining("not a Shoal replay");
        assertThatThrownBy(() -> Replay.read(folder)).hasMessageContaining("not a regular file");
    }

    @Test
    void aClientsReplayHasItsVersionAndItsConfig() {
        assertThat(replay.version()).isEqualTo("1.0");
        assertThat(replay.needsConfig()).isFalse();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs a named pipe.")
    void aRecordingThatCannotBeWrittenIsNoticedOnceAndTheMatchGoesOn() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        try (Party party = new Party(1)) {
            Client client = party.join(Party.NEAR).mashing(1);
            try (FileChannel _ = FileChannel.open(pipe, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                client.match.record(pipe);
                party.runTo(10);
                assertThat(client.heard(Notice.RecordingFailed.class)).isEmpty();
            }
            party.runTo(60);
            assertThat(client.heard(Notice.RecordingFailed.class)).hasSize(1);
            party.assertAllAgreeWith(client);
        }
    }

    /** Returns the ticks computed. */
    private static int seek(Match match, long tick) {
        match.seek(tick);
        int steps = 0;
        Progress progress;
        do {
            progress = match.advance(0);
            steps += progress.steps();
        } while (progress.status() == Status.CATCHING_UP);
        return steps;
    }

    private static long checksum(Match match) {
        try (View view = match.view()) {
            return view.confirmed().checksum();
        }
    }
}
