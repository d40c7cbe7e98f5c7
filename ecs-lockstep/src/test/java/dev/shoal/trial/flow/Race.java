package dev.shoal.trial.flow;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Hindsight;
import dev.shoal.collision.Shape2;
import dev.shoal.match.MatchOptions;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Command;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Press;
import dev.shoal.schema.Quantised;
import dev.shoal.schema.Range;
import dev.shoal.schema.Result;
import dev.shoal.schema.Rewindable;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Start;
import dev.shoal.schema.Unsent;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Filter;
import dev.shoal.world.Inputs;
import dev.shoal.world.PerSeat;
import dev.shoal.world.Seats;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.Collections;

/** Runners move at their seats' own pace, and the first past the line wins. A trip in the first seat holds the others still. */
@Game(
        ticksPerSecond = 30,
        systems = {Race.Line.class, Race.Run.class, Race.Shoot.class})
final class Race {
    @Input
    record Pad(
            boolean run,
            boolean trip,
            @Press boolean clap,
            @Press boolean shoot,
            @Range(min = 0, max = 1000, fractionBits = 4) Fix aim) {
        static final Pad STILL = new Pad(false, false, false, false, Fix.ZERO);
        static final Pad RUN = new Pad(true, false, false, false, Fix.ZERO);
    }

    @Setup
    record Course(int length) {}

    @Setup(perSeat = true)
    record Shoes(int bonus) {}

    @Command
    record Cheer() {}

    @Component
    @Rewindable
    record Body(@Quantised(fractionBits = 3) Vec2 at, Shape2 shape, Collider collider) {}

    @Component
    record Runner(int seat, int cheers, int hits, @Unsent int strides) {}

    @Component
    @Unsent
    record Plan(long secret) {}

    @Event
    record Clap(int seat) {}

    @Result
    record Winner(int seat) {}

    static final Fix STRIDE = Fix.ratio(1, 3);

    static final class Line {
        @Start
        static void open(Seats seats, Changes changes) {
            for (int seat = seats.seats() - 1; seat >= 0; seat--) {
                Entity runner = changes.spawn(
                        new Body(Vec2.of(0, 10L * seat), Shape2.circle(Fix.ratio(1, 2)), Collider.on(1 << seat)));
                changes.add(runner, new Runner(seat, 0, 0, 0));
                changes.add(runner, new Plan(0x5EC2E7));
            }
        }

        @Each
        static void cheer(RunnerMut runner, Commands<Cheer> cheers) {
            cheers.forEach(cheer -> runner.cheers(runner.cheers() + (cheer.seat() == runner.seat() ? 1 : 0)));
        }
    }

    static final class Run {
        @Each
        static void run(
                BodyMut body,
                RunnerMut runner,
                Inputs<Pad> pads,
                PerSeat<Shoes> shoes,
                Course course,
                Events<Clap> claps,
                Events<Winner> winner) {
            Pad pad = pads.current(runner.seat());
            boolean held = runner.seat() > 0 && pads.current(0).trip();
            if (pad.run() && !held) {
                runner.strides(runner.strides() + 1);
                // Every third stride is longer, so a client that lacks the count mispredicts.
                body.at(body.at()
                        .plus(Vec2.of(
                                STRIDE.times(runner.strides() % 3 == 0 ? 2 : 1)
                                        .plus(Fix.of(shoes.of(runner.seat()).bonus())),
                                Fix.ZERO)));
            }
            if (pad.clap() && !held) {
                claps.emit(new Clap(runner.seat()));
            }
            if (body.at().x().isGreaterThan(Fix.of(course.length()))) {
                winner.emit(new Winner(runner.seat()));
            }
        }
    }

    /** A shot goes straight up the field, at the second seat. */
    static final class Shoot {
        @Each
        static void shoot(RunnerMut runner, Inputs<Pad> pads, Hindsight<Vec2> hindsight) {
            Pad pad = pads.current(runner.seat());
            if (pad.shoot()) {
                runner.hits(runner.hits()
                        + hindsight
                                .seenBy(runner.seat())
                                .castRay(Vec2.of(pad.aim(), Fix.ZERO), Vec2.of(0, 20), 2)
                                .size());
            }
        }
    }

    static MatchOptions options(int seats, int length) {
        return MatchOptions.of(RaceWorld.GAME)
                .withWorld(WorldOptions.DEFAULT
                        .withSeats(seats)
                        .with(new Course(length))
                        .withSeatSetups(Collections.nCopies(seats, new Shoes(0))));
    }

    static Entity runner(WorldState state, int seat) {
        return state.query(Filter.of(Runner.class)).stream()
                .filter(each -> RunnerView.of(state, each).seat() == seat)
                .findAny()
                .orElseThrow();
    }
}
