package dev.shoal.boids.simulation;

import dev.shoal.boids.schema.Bodies.Heading;
import dev.shoal.boids.schema.Bodies.Position;
import dev.shoal.boids.schema.CourseMut;
import dev.shoal.boids.schema.CourseView;
import dev.shoal.boids.schema.DashMut;
import dev.shoal.boids.schema.DashView;
import dev.shoal.boids.schema.HeadingMut;
import dev.shoal.boids.schema.PlayerMut;
import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.PositionMut;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks.Controls;
import dev.shoal.boids.schema.Sharks.Course;
import dev.shoal.boids.schema.Sharks.Dash;
import dev.shoal.boids.schema.Sharks.DashEnded;
import dev.shoal.boids.schema.Sharks.DashStarted;
import dev.shoal.boids.schema.Sharks.Player;
import dev.shoal.boids.schema.Sharks.Shark;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Each;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Events;
import dev.shoal.world.Inputs;
import dev.shoal.world.Tick;

/** The systems that run the sharks. */
final class Hunters {
    private Hunters() {}

    /** Turns and starts dashes. */
    static final class Obey {
        @Start
        static void placeSharks(Inputs<Controls> inputs, Rules rules, Changes changes) {
            for (int seat = 0; seat < inputs.seats(); seat++) {
                Fix aside = rules.start()
                        .sharkSpacing()
                        .times(2L * seat - inputs.seats() + 1)
                        .dividedBy(2);
                Position position = new Position(rules.start().sharks().plus(Vec3.UNIT_X.times(aside)));
                Player player = new Player(seat, 0, Fix.ONE);
                changes.spawnFor(
                        seat,
                        new Shark(position, new Heading(Vec3.UNIT_Z), new Course(Fix.ZERO), player, new Dash(0, 0)));
            }
        }

        @Each
        static void obey(
                PlayerView player,
                CourseMut course,
                DashMut dash,
                Inputs<Controls> inputs,
                Rules rules,
                Tick tick,
                Events<DashStarted> events) {
            Controls controls = inputs.current(player.seat());
            Rules.Hunting hunting = rules.hunting();
            int turn = (controls.right() ? 1 : 0) - (controls.left() ? 1 : 0);
            course.degrees(
                    course.degrees().plus(hunting.turnDegrees().times(turn).dividedBy(tick.perSecond())));
            if (controls.dash() && dash.cooldownTicks() == 0) {
                dash.set(new Dash(
                        (int) tick.ticksIn(hunting.dashSeconds()), (int) tick.ticksIn(hunting.cooldownSeconds())));
                events.emit(new DashStarted(player.seat()));
            }
        }
    }

    /** Always forward, at one depth. */
    static final class Swim {
        @Each
        static void swim(
                PositionMut position,
                HeadingMut heading,
                CourseView course,
                PlayerView player,
                DashView dash,
                Rules rules,
                Tick tick) {
            Rules.Hunting hunting = rules.hunting();
            Fix angle = course.degrees().toRadians();
            Fix cruise =
                    hunting.speed().times(Fix.ONE.plus(hunting.speedPerScale().times(player.scale())));
            Fix speed = dash.ticksLeft() > 0 ? cruise.times(hunting.dashFactor()) : cruise;
            heading.direction(Vec3.of(angle.sin(), Fix.ZERO, angle.cos()));
            position.at(position.at().plus(heading.direction().times(speed.dividedBy(tick.perSecond()))));
        }
    }

    /** Counts down dashes and their cooldowns. */
    static final class Recover {
        @Each
        static void countDown(DashMut dash, PlayerView player, Events<DashEnded> events) {
            if (dash.ticksLeft() == 1) {
                events.emit(new DashEnded(player.seat()));
            }
            dash.ticksLeft(Math.max(0, dash.ticksLeft() - 1));
            dash.cooldownTicks(Math.max(0, dash.cooldownTicks() - 1));
        }
    }

    /** A shark grows with its score. */
    static final class Grow {
        @Each
        static void grow(PlayerMut player, Rules rules) {
            Rules.Hunting hunting = rules.hunting();
            Fix growth = Fix.of(player.score())
                    .dividedBy(hunting.shareToGrow().times(rules.start().fish()));
            player.scale(Fix.ONE.plus(growth).min(hunting.maxScale()));
        }
    }
}
