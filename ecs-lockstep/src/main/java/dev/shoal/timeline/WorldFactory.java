package dev.shoal.timeline;

import dev.shoal.io.Sliced;
import dev.shoal.layout.Kind;
import dev.shoal.runtime.Harness;
import dev.shoal.wire.Frame;
import dev.shoal.wire.MalformedException;
import dev.shoal.wire.Payload;
import dev.shoal.wire.WireMessage;
import dev.shoal.world.Migrations;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes worlds from what a relay or a replay says. */
public final class WorldFactory {
    private WorldFactory() {}

    public static World start(Harness game, WorldOptions options, int seats, WireMessage.Start start) {
        return game.create(start.seed(), options(game, options, seats, start.setup()));
    }

    /** With a match's seats and setup. A setup that makes no value is left out, on every peer alike. */
    public static WorldOptions options(Harness game, WorldOptions options, int seats, List<Payload> setup) {
        List<Object> ofMatch = new ArrayList<>();
        List<List<Object>> ofSeats =
                Stream.<List<Object>>generate(ArrayList::new).limit(seats).toList();
        for (Payload payload : setup) {
            MalformedException.require(payload.seat() < seats, "it has a setup for a seat that the match lacks");
            Object value = game.values()
                    .decode(payload.bytes(), payload.seat() == Payload.MATCH ? Kind.SETUP : Kind.SEAT_SETUP);
            if (value != null) {
                (payload.seat() == Payload.MATCH ? ofMatch : ofSeats.get(payload.seat())).add(value);
            }
        }
        return game.withSetup(options, ofMatch, ofSeats);
    }

    /** Loads a save that must be of a tick, with that tick's frame. */
    public static World load(
            Harness game, WorldOptions options, byte[] save, long tick, Frame frame, Migrations migrations) {
        World world = game.load(save, options, migrations);
        requireOfTick(world, tick, frame);
        return world;
    }

    /** As {@link #load}, in slices, for a timeline. */
    public static Sliced<World> loading(Harness game, WorldOptions options, byte[] save, long tick, Frame frame) {
        return game.loading(save, options).then(world -> {
            requireOfTick(world, tick, frame);
            return new Delivery(world);
        });
    }

    private static void requireOfTick(World world, long tick, Frame frame) {
        if (world.tick() != tick || Harness.optionsOf(world).seats() != frame.seats()) {
            world.close();
            throw new MalformedException("a state is of another tick or match than it is said to be");
        }
    }

    /** Takes a world's first snapshot, which copies all of it. The world keeps that copy, so its next one costs nothing. */
    private static final class Delivery implements Sliced<World> {
        private final World world;
        private boolean delivered;

        Delivery(World world) {
            this.world = world;
        }

        @Override
        public World advance() {
            world.snapshot().close();
            delivered = true;
            return world;
        }

        @Override
        public void close() {
            if (!delivered) {
                world.close();
            }
        }
    }
}
