package dev.shoal.manual;

import dev.shoal.math.Vec2;
import dev.shoal.schema.Command;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Inputs;
import dev.shoal.world.Issued;

/** Ships fly, fire and take orders: what a game declares for online play. */
@Game(
        ticksPerSecond = 60,
        systems = {Duel.Fly.class, Duel.Obey.class})
final class Duel {
    @Input
    record Pad(
            @Range(min = -1, max = 1, fractionBits = 6) Vec2 stick,
            boolean shield,
            @Press boolean fire) {}

    @Command
    record Recall(Entity ship) {}

    @Event
    record Fired(Vec2 at) {}

    @Component
    record Ship(int seat, Vec2 at) {}

    static final class Fly {
        @Start
        static void launch(Inputs<Pad> pads, Changes changes) {
            for (int seat = 0; seat < pads.seats(); seat++) {
                changes.spawnFor(seat, new Ship(seat, Vec2.ZERO));
            }
        }

        @Each
        static void fly(ShipMut ship, Inputs<Pad> pads, Events<Fired> shots) {
            Pad pad = pads.current(ship.seat());
            ship.at(ship.at().plus(pad.stick()));
            if (pad.fire() && !pad.shield()) {
                shots.emit(new Fired(ship.at()));
            }
        }
    }

    static final class Obey {
        @Each
        static void recall(Entity entity, ShipMut ship, Commands<Recall> recalls) {
            for (Issued<Recall> recall : recalls) {
                if (recall.command().ship().equals(entity) && recall.seat() == ship.seat()) {
                    ship.at(Vec2.ZERO);
                }
            }
        }
    }
}
