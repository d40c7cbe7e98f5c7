package dev.shoal.tag;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Job;
import dev.shoal.schema.Range;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Events;
import dev.shoal.world.Inputs;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import dev.shoal.world.TickTimer;

/** The rules: whoever is "it" collects ticks, until a touch passes it on. */
@Game(
        ticksPerSecond = 60,
        systems = {Tag.Run.class, Tag.Touch.class, Tag.Count.class})
final class Tag {
    static final Fix SPEED = Fix.of(6);
    static final Vec2 CORNER = Vec2.of(5, 5);
    static final Fix REACH = Fix.ONE;
    static final int GRACE_TICKS = 45;

    @Input
    record Pad(@Range(min = -1, max = 1, fractionBits = 6) Vec2 stick) {}

    @Component
    record Body(int seat, Vec2 at) {}

    @Component
    record Score(int ticksAsIt) {}

    @EntityType(capacity = 2)
    record Runner(Body body, Score score) {}

    @Singleton
    record It(int seat, TickTimer grace) {}

    @Event
    record Tagged(int seat) {}

    private Tag() {}

    static final class Run {
        @Start
        static void lineUp(Changes changes) {
            changes.spawn(new Runner(new Body(0, Vec2.of(-3, 0)), new Score(0)));
            changes.spawn(new Runner(new Body(1, Vec2.of(3, 0)), new Score(0)));
        }

        @Job
        static void run(BodyMut body, Inputs<Pad> pads, Tick tick) {
            Vec2 velocity =
                    pads.current(body.seat()).stick().clampLength(Fix.ONE).times(SPEED);
            Vec2 to = body.at().plus(velocity.times(tick.delta()));
            body.at(to.clamp(CORNER.negate(), CORNER));
        }
    }

    static final class Touch {
        @Each
        static void touch(BodyView body, Query<BodyView> others, ItMut it, Tick tick, Events<Tagged> tags) {
            for (BodyView other : others) {
                boolean chasing = body.seat() == it.seat() && other.seat() != it.seat();
                if (chasing
                        && !it.grace().isRunning(tick)
                        && body.at().distance(other.at()).isLessThan(REACH)) {
                    it.set(new It(other.seat(), TickTimer.after(tick, GRACE_TICKS)));
                    tags.emit(new Tagged(other.seat()));
                }
            }
        }
    }

    static final class Count {
        @Job
        static void count(BodyView body, ScoreMut score, ItView it) {
            if (body.seat() == it.seat()) {
                score.ticksAsIt(score.ticksAsIt() + 1);
            }
        }
    }
}
