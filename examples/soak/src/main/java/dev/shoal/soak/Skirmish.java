package dev.shoal.soak;

import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Command;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import dev.shoal.schema.Result;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Singleton;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Inputs;
import dev.shoal.world.Issued;
import dev.shoal.world.Lookup;
import dev.shoal.world.PerSeat;
import dev.shoal.world.SeatStatus;
import java.util.List;

/** A small game in which every input, status and command changes what exists. */
@Game(
        ticksPerSecond = Skirmish.TICKS_PER_SECOND,
        systems = {Skirmish.Seat.class, Skirmish.Steer.class, Skirmish.Fly.class, Skirmish.Litter.class})
final class Skirmish {
    static final int TICKS_PER_SECOND = 30;

    @Input
    record Pad(
            @Range(min = -1, max = 1, fractionBits = 4) Vec2 stick,
            boolean shield,
            @Press boolean fire) {}

    /** {@code sender} and {@code serial} let the soak count commands. */
    @Command
    record Strike(int sender, int serial, List<Entity> targets) {}

    /** Makes the state large: each stone lies still, and takes about 28 bytes of a save. */
    @Command
    record Scatter(int stones) {}

    @Event
    record Fired(int seat) {}

    /** The match ends with so many shots. Zero is never. */
    @Setup
    record Goal(int shots) {}

    @Setup(perSeat = true)
    record Kit(int drift) {}

    @Singleton
    record Count(int shots) {}

    @Result
    record Won(int seat) {}

    @Component
    record Body(Vec2 at) {}

    @Component
    record Pilot(int seat) {}

    @Component
    record Flight(Vec2 perTick, int ticksLeft) {}

    @Component
    record Shielded() {}

    @EntityType
    record Ship(Body body, Pilot pilot) {}

    @EntityType
    record Bullet(Body body, Flight flight) {}

    private Skirmish() {}

    static final class Seat {
        @PerTick
        static void run(Inputs<Pad> pads, Commands<Strike> strikes, Lookup<FlightView> bullets, Changes changes) {
            for (int seat = 0; seat < pads.seats(); seat++) {
                if (pads.previousStatus(seat) == SeatStatus.ABSENT && pads.status(seat) != SeatStatus.ABSENT) {
                    changes.spawnFor(seat, new Ship(new Body(Vec2.of(seat, 0)), new Pilot(seat)));
                }
            }
            for (Issued<Strike> strike : strikes) {
                changes.spawnFor(
                        strike.seat(),
                        new Bullet(new Body(Vec2.of(strike.command().serial(), 0)), new Flight(Vec2.of(0, 1), 20)));
                for (Entity target : strike.command().targets()) {
                    if (bullets.find(target) != null) {
                        changes.destroy(target);
                    }
                }
            }
        }
    }

    static final class Steer {
        @Each
        static void run(
                Entity ship,
                BodyMut body,
                PilotView pilot,
                Inputs<Pad> pads,
                Rng random,
                Changes changes,
                PerSeat<Kit> kits,
                Goal goal,
                CountMut count,
                Events<Won> won,
                Events<Fired> fired) {
            SeatStatus status = pads.status(pilot.seat());
            Pad pad = pads.current(pilot.seat());
            body.at(body.at()
                    .plus(pad.stick())
                    .plus(Vec2.of(kits.of(pilot.seat()).drift(), 0)));
            if (status == SeatStatus.ABSENT) {
                changes.destroy(ship);
            } else if (pad.fire() || (status == SeatStatus.BOT && random.nextInt(10) == 0)) {
                changes.spawn(new Bullet(body.get(), new Flight(pad.stick(), 1 + random.nextInt(30))));
                fired.emit(new Fired(pilot.seat()));
                count.shots(count.shots() + 1);
                if (count.shots() == goal.shots()) {
                    won.emit(new Won(pilot.seat()));
                }
            } else if (pad.shield() && !pads.previous(pilot.seat()).shield()) {
                changes.add(ship, new Shielded());
            } else if (!pad.shield() && pads.previous(pilot.seat()).shield()) {
                changes.remove(ship, Shielded.class);
            }
        }
    }

    static final class Fly {
        @Each
        static void run(Entity bullet, BodyMut body, FlightMut flight, Changes changes) {
            body.at(body.at().plus(flight.perTick()));
            flight.ticksLeft(flight.ticksLeft() - 1);
            if (flight.ticksLeft() == 0) {
                changes.destroy(bullet);
            }
        }
    }

    static final class Litter {
        @PerTick
        static void run(Commands<Scatter> orders, Rng random, Changes changes) {
            for (Issued<Scatter> order : orders) {
                changes.spawnAll(
                        order.command().stones(),
                        _ -> new Body(Vec2.of(new Fix(random.nextLong()), new Fix(random.nextLong()))));
            }
            Mishap.strikeIfArmed();
        }
    }
}
