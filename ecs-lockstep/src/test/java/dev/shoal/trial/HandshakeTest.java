package dev.shoal.trial;

import static dev.shoal.trial.Party.NEAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.data.Prefab;
import dev.shoal.link.Cause;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.relay.RelayOptions;
import dev.shoal.runtime.GameType;
import dev.shoal.trial.twin.Twin;
import dev.shoal.trial.twin.TwinWorld;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HandshakeTest {
    static Stream<Arguments> differences() {
        MatchOptions twin = twin(TwinWorld.GAME);
        return Stream.of(
                Arguments.of(Party.game(2), Cause.GAME, "Yard here"),
                Arguments.of(twin.withVersion("1.1"), Cause.GAME_VERSION, "\"1.1\" here, and \"\" in the room"),
                Arguments.of(twin(dev.shoal.trial.twin.rate.TwinWorld.GAME), Cause.TICK_RATE, "20 here, and 10"),
                Arguments.of(
                        twin(dev.shoal.trial.twin.range.TwinWorld.GAME),
                        Cause.SCHEMA,
                        "of the room: Knob.turn is declared otherwise"),
                Arguments.of(twin(dev.shoal.trial.twin.order.TwinWorld.GAME), Cause.SYSTEMS, "order"),
                Arguments.of(twin.withWorld(twin.world().with(new Twin.Rules(2))), Cause.CONFIG, "Rules"),
                Arguments.of(
                        twin.withWorld(twin.world().with(TwinWorld.GAME.table(Prefab.class, List.of()))),
                        Cause.CONFIG,
                        "table Prefab"),
                Arguments.of(twin.withWorld(twin.world().withMemoryLimitBytes(1 << 24)), Cause.CONFIG, "memory limit"));
    }

    @ParameterizedTest
    @MethodSource("differences")
    void aRefusalSaysWhatDiffers(MatchOptions other, Cause cause, String detail) {
        try (Party party = new Party(2)) {
            Client first = party.join(NEAR, twin(TwinWorld.GAME));
            Client refused = party.join(NEAR, other);
            assertThat(refused.cause()).isEqualTo(cause);
            assertThat(refused.match.ending().orElseThrow().detail()).contains(detail);
            assertThat(party.join(NEAR, twin(TwinWorld.GAME)).match.seats()).containsExactly(1);
            assertThat(first.match.ending()).isEmpty();
        }
    }

    @Test
    void anotherProtocolIsToldBothVersions() {
        try (Party party = new Party(1)) {
            assertThat(new Rogue(party).say(new byte[] {1, 3, 99, 99}).goodbye())
                    .isEqualTo(new WireMessage.Goodbye(
                            Cause.PROTOCOL, "The protocol is version 3 here, and 2 on the relay"));
        }
    }

    @Test
    void aRelayWithARefereeTakesNoOtherVersion() {
        try (Party party = new Party(
                1, Party.ROOM, RelayOptions.DEFAULT.withReferee(Party.game(1).withVersion("2")))) {
            assertThat(party.join(NEAR).cause()).isEqualTo(Cause.GAME_VERSION);
            assertThat(party.network.relay().rooms()).isZero();
        }
    }

    @Test
    void aFullRelayRefusesRoomsAndConnectionsAndAClosedOneSaysSo() {
        try (Party party = new Party(3, Party.ROOM, RelayOptions.DEFAULT.withLimits(2, 1))) {
            Client first = party.join(NEAR);
            Client elsewhere = party.add(
                    NEAR,
                    party.game,
                    (options, relay, _) -> Match.rollback(options, relay, RoomOptions.named("other")));
            party.run(500);
            assertThat(elsewhere.match.ending().orElseThrow().detail()).contains("limit of 1 rooms");
            party.join(NEAR);
            assertThat(party.join(NEAR).match.ending().orElseThrow().detail()).contains("limit of 2 connections");
            party.network.relay().close();
            party.run(100);
            assertThat(first.cause()).isEqualTo(Cause.RELAY_CLOSED);
        }
    }

    @Test
    void aNameThatCouldForgeALogLineIsRefused() {
        assertThatThrownBy(() -> RoomOptions.named("a\nb")).hasMessageContaining("control character");
        assertThatThrownBy(() -> RoomOptions.named("a".repeat(65))).hasMessageContaining("from 1 to 64");
    }

    private static MatchOptions twin(GameType game) {
        return MatchOptions.of(game).withWorld(WorldOptions.DEFAULT.withSeats(2).with(new Twin.Rules(1)));
    }
}
