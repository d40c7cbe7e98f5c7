package dev.shoal.trial.flow;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shoal.link.Dialer;
import dev.shoal.link.MatchResult;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.match.Notice;
import dev.shoal.match.Progress;
import dev.shoal.match.Status;
import dev.shoal.math.Fix;
import dev.shoal.relay.RelayEvent;
import dev.shoal.relay.RelayOptions;
import dev.shoal.testing.Conditions;
import dev.shoal.testing.Host;
import dev.shoal.testing.SimulatedNetwork;
import dev.shoal.view.View;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** A relay and some racers, on a virtual clock. */
final class Field implements AutoCloseable {
    static final RoomOptions ROOM = RoomOptions.named("race");
    static final Conditions NEAR = Conditions.PERFECT.withLatency(20, 0);
    static final Conditions FAR = Conditions.PERFECT.withLatency(100, 0);

    final List<RelayEvent> events = new ArrayList<>();
    final List<ByteArrayOutputStream> replays = new ArrayList<>();
    final List<Racer> racers = new ArrayList<>();
    final SimulatedNetwork network;

    interface Mode {
        Match open(MatchOptions options, Dialer relay, RoomOptions room);
    }

    static final class Racer {
        final List<Notice> notices = new ArrayList<>();
        Host host;
        Match match;
        Race.Pad pad = Race.Pad.STILL;
        Status status = Status.CONNECTING;
        boolean gone;

        <T> T read(Function<View, T> reader) {
            try (View view = match.view()) {
                return view == null ? null : reader.apply(view);
            }
        }

        long tick() {
            return requireNonNullElse(read(view -> view.confirmed().tick()), -1L);
        }

        Fix x(int seat) {
            return read(view -> BodyView.of(view.current(), Race.runner(view.current(), seat))
                    .at()
                    .x());
        }

        <T extends Notice> List<T> heard(Class<T> kind) {
            return notices.stream().filter(kind::isInstance).map(kind::cast).toList();
        }

        void leave() {
            gone = true;
            match.close();
        }
    }

    Field(RelayOptions relay) {
        network = new SimulatedNetwork(1, relay.withListener(events::add).withReplays(_ -> {
            replays.add(new ByteArrayOutputStream());
            return replays.getLast();
        }));
    }

    Racer add(Conditions link, MatchOptions options, Mode mode, RoomOptions room) {
        Racer racer = new Racer();
        racer.host = network.addHost(link);
        racer.match = mode.open(
                options.withInput(_ -> {
                    Race.Pad pad = racer.pad;
                    racer.pad = new Race.Pad(pad.run(), pad.trip(), false, false, pad.aim());
                    return pad;
                }),
                racer.host,
                room);
        racers.add(racer);
        runUntil(() -> racer.status != Status.CONNECTING);
        return racer;
    }

    Racer join(Conditions link, MatchOptions options) {
        return add(link, options, Match::rollback, ROOM);
    }

    void run(int millis) {
        for (int passed = 0; passed < millis; passed += 5) {
            network.advance(5_000_000);
            for (Racer racer : racers) {
                if (!racer.gone) {
                    Progress progress = racer.match.advance(racer.host.nowNanos());
                    racer.status = progress.status();
                    racer.notices.addAll(progress.notices());
                }
            }
        }
    }

    void runUntil(BooleanSupplier done) {
        for (int millis = 0; !done.getAsBoolean(); millis += 5) {
            assertThat(millis)
                    .as(() -> racers.stream()
                            .map(racer -> racer.status + " " + racer.match.ending())
                            .toList()
                            .toString())
                    .isLessThan(90_000);
            run(5);
        }
    }

    void runToFinish() {
        runUntil(() -> racers.stream().allMatch(racer -> racer.gone || racer.status == Status.FINISHED));
    }

    List<MatchResult> results() {
        return events.stream()
                .flatMap(event -> event instanceof RelayEvent.MatchFinished finished
                        ? Stream.of(finished.result())
                        : Stream.empty())
                .toList();
    }

    @Override
    public void close() {
        racers.forEach(racer -> racer.match.close());
        network.close();
    }
}
