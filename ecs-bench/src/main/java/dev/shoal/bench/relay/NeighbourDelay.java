package dev.shoal.bench.relay;

import dev.shoal.client.ClientOptions;
import dev.shoal.client.RelayClient;
import dev.shoal.client.Transport;
import dev.shoal.link.RoomOptions;
import dev.shoal.match.Match;
import dev.shoal.match.Notice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How late a light room's frames come, alone and while spectators keep joining a refereed room of 100,000 entities on the same relay. */
final class NeighbourDelay {
    private static final int PLAYERS = 4;
    private static final int STONES = 100_000;
    private static final int WARM_SECONDS = 10;
    private static final int SECONDS = 15;
    private static final int ROUNDS = 3;

    private NeighbourDelay() {}

    static void measure(Map<String, Double> figures) throws IOException {
        double[] alone = new double[ROUNDS];
        double[] beside = new double[ROUNDS];
        try (Child server = new Child("referee");
                RelayClient relay = RelayClient.to(server.address, ClientOptions.DEFAULT.withOnly(Transport.QUIC))) {
            List<Tap> taps = new ArrayList<>();
            List<Match> light = Stream.generate(() -> Match.lockstep(
                            Quarry.options(PLAYERS, 0),
                            () -> {
                                taps.add(new Tap(relay.dial()));
                                return taps.getLast();
                            },
                            RoomOptions.named("light")))
                    .limit(PLAYERS)
                    .toList();
            for (int round = -1; round < ROUNDS; round++) {
                int seconds = round < 0 ? WARM_SECONDS : SECONDS;
                alone[Math.max(0, round)] = p99Millis(light, taps, seconds);
                try (Child _ = new Child("heavy", server.address, "heavy " + round)) {
                    beside[Math.max(0, round)] = p99Millis(light, taps, seconds);
                }
            }
            light.forEach(Match::close);
        }
        Arrays.sort(alone);
        Arrays.sort(beside);
        figures.put("delay_p99_alone_ms", alone[ROUNDS / 2]);
        figures.put("delay_p99_beside_heavy_ms", beside[ROUNDS / 2]);
        figures.put("delay_p99_beside_heavy_over_alone", beside[ROUNDS / 2] / alone[ROUNDS / 2]);
    }

    /** Plays the heavy room until interrupted. Each spectator leaves once it has its snapshot, and the next one comes. */
    static void crowd(String address, String name, Runnable begun) {
        RoomOptions room = RoomOptions.named(name);
        try (RelayClient relay = RelayClient.to(address);
                Match player = Match.lockstep(Quarry.options(1, STONES), relay, room)) {
            for (long ticks = 0; ticks < Sticks.RATE; LockSupport.parkNanos(4_000_000)) {
                ticks += player.advance(System.nanoTime()).steps();
            }
            begun.run();
            while (!Thread.currentThread().isInterrupted()) {
                try (Match spectator = Match.spectate(Quarry.options(1, STONES), relay, room)) {
                    while (!Thread.currentThread().isInterrupted()
                            && spectator.advance(System.nanoTime()).notices().stream()
                                    .noneMatch(Notice.Restored.class::isInstance)) {
                        player.advance(System.nanoTime());
                        LockSupport.parkNanos(4_000_000);
                    }
                }
            }
        }
    }

    private static double p99Millis(List<Match> matches, List<Tap> taps, int seconds) {
        play(matches, taps, 2);
        taps.forEach(Tap::takeDelays);
        play(matches, taps, seconds);
        long[] delays = taps.stream()
                .flatMapToLong(tap -> LongStream.of(tap.takeDelays()))
                .sorted()
                .toArray();
        return delays[delays.length * 99 / 100] / 1e6;
    }

    private static void play(List<Match> matches, List<Tap> taps, int seconds) {
        for (long start = System.nanoTime(), frame = start;
                System.nanoTime() - start < TimeUnit.SECONDS.toNanos(seconds);
                LockSupport.parkNanos(200_000)) {
            taps.forEach(Tap::listen);
            if (System.nanoTime() - frame > TimeUnit.SECONDS.toNanos(1) / Load.FRAMES_PER_SECOND) {
                frame = System.nanoTime();
                matches.forEach(match -> match.advance(System.nanoTime()));
            }
        }
    }
}
