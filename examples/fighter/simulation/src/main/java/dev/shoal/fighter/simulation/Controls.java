package dev.shoal.fighter.simulation;

import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Fighters.Pad;
import dev.shoal.fighter.schema.IntentMut;
import dev.shoal.physics2d.Character2View;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inputs;
import dev.shoal.world.SeatStatus;
import dev.shoal.world.Tick;
import org.jspecify.annotations.Nullable;

/** Takes each player's pad. A fighter that has none gets a bot's state machine, and loses it when its player does anything. */
final class Controls {
    @Each
    static void read(
            Entity entity,
            FighterView fighter,
            IntentMut intent,
            Character2View character,
            @Maybe @Nullable BotsStateView bot,
            Inputs<Pad> pads,
            Tick tick,
            Changes changes) {
        SeatStatus status = pads.status(fighter.seat());
        Pad pad = pads.current(fighter.seat());
        boolean manned = status != SeatStatus.ABSENT && status != SeatStatus.BOT;
        if (bot == null && !manned) {
            changes.add(entity, BotsState.start());
        } else if (bot != null && manned && !pad.equals(Pad.STILL)) {
            changes.remove(entity, BotsState.class);
        }
        // A press during hit-stop waits for its end.
        boolean keeps = character.clock().isFrozen(new Tick(tick.number() - 1, tick.perSecond(), tick.delta()));
        intent.set(new Fighters.Intent(
                pad.x(),
                pad.y(),
                pad.jump() || (keeps && intent.jump()),
                pad.attack() || (keeps && intent.attack()),
                pad.grab() || (keeps && intent.grab())));
    }
}
