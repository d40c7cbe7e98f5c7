package dev.shoal.soak;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.ShotView;
import dev.shoal.brawler.simulation.Brawler;
import dev.shoal.brawler.simulation.BrawlerWorld;
import dev.shoal.data.Ref;
import dev.shoal.link.Prediction;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders;
import dev.shoal.rts.simulation.Rts;
import dev.shoal.rts.simulation.RtsWorld;
import dev.shoal.runtime.GameType;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import dev.shoal.world.WorldState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The games that the soak plays, and how a random player plays each. */
enum Sport {
    SKIRMISH(WorldOptions.MAX_SEATS, Skirmish.Fired.class) {
        @Override
        GameType game() {
            return SkirmishWorld.GAME;
        }

        @Override
        WorldOptions options(int seats, long seed) {
            // A slow join must outlast its snapshot, so its match has no goal.
            int goal = seed % 2 == 0 ? 1 + Math.floorMod(seed / 2, 40) : 0;
            return WorldOptions.DEFAULT
                    .withSeats(seats)
                    .with(new Skirmish.Goal(goal))
                    .withSeatSetups(Collections.nCopies(seats, new Skirmish.Kit(0)));
        }

        @Override
        Optional<Prediction> prediction() {
            return Optional.of(Prediction.of(
                    (state, entity) -> state.has(entity, Skirmish.Pilot.class)
                            ? PilotView.of(state, entity).seat()
                            : Prediction.NOBODY,
                    Skirmish.Steer.class,
                    Skirmish.Fly.class));
        }

        @Override
        List<Object> seatSetups(RandomGenerator random) {
            return random.nextBoolean() ? List.of() : List.of(new Skirmish.Kit(random.nextInt(-3, 4)));
        }

        @Override
        WorldOptions withSeatSetupsOf(WorldState state, WorldOptions options) {
            return options.withSeatSetups(IntStream.range(0, state.seats())
                    .mapToObj(seat -> state.constant(Skirmish.Kit.class, seat))
                    .toList());
        }

        @Override
        World create(long seed, WorldOptions options) {
            return SkirmishWorld.create(seed, options);
        }

        @Override
        Object input(Vec2 stick, boolean held, boolean tapped) {
            return new Skirmish.Pad(stick, held, tapped);
        }

        @Override
        Vec2 place(WorldState state, Entity entity) {
            return BodyView.of(state, entity).at();
        }

        // Names bullets that may be mispredicted or gone. Now and then it is too large for a datagram.
        @Override
        List<Object> commands(WorldState state, int seat, int sender, int serial, RandomGenerator random) {
            List<Entity> targets = someOf(state, Skirmish.Bullet.class, random);
            targets.addAll(Collections.nCopies(random.nextInt(10) == 0 ? 200 : 0, new Entity(random.nextLong())));
            return List.of(new Skirmish.Strike(sender, serial, targets));
        }
    },
    BRAWLER(Fighters.HEROES, Arena.Spark.class) {
        @Override
        GameType game() {
            return BrawlerWorld.GAME;
        }

        @Override
        WorldOptions options(int seats, long seed) {
            return Brawler.options(seats, seed % 20 < 10);
        }

        @Override
        Optional<Prediction> prediction() {
            return Optional.of(Prediction.of(
                    (state, entity) -> state.has(entity, Fighters.Fighter.class)
                            ? FighterView.of(state, entity).seat()
                            : Prediction.NOBODY,
                    Brawler.PREDICTED.toArray(Class<?>[]::new)));
        }

        @Override
        World create(long seed, WorldOptions options) {
            return BrawlerWorld.create(seed, options);
        }

        @Override
        Object input(Vec2 stick, boolean held, boolean tapped) {
            return Fighters.Pad.of(stick, stick.perpendicular(), held || tapped);
        }

        @Override
        Vec2 place(WorldState state, Entity entity) {
            return state.has(entity, Arena.Shot.class)
                    ? ShotView.of(state, entity).at()
                    : state.has(entity, Arena.Body.class)
                            ? dev.shoal.brawler.schema.BodyView.of(state, entity)
                                    .at()
                            : Vec2.ZERO;
        }
    },
    RTS(Forces.MAX_PLAYERS, Forces.Struck.class) {
        private static final int SIDE = 64;

        @Override
        GameType game() {
            return RtsWorld.GAME;
        }

        @Override
        WorldOptions options(int seats, long seed) {
            return Rts.options(seats, SIDE, 60);
        }

        @Override
        World create(long seed, WorldOptions options) {
            return RtsWorld.create(seed, options);
        }

        @Override
        Vec2 place(WorldState state, Entity entity) {
            return state.has(entity, Forces.Body.class)
                    ? dev.shoal.rts.schema.BodyView.of(state, entity).at()
                    : Vec2.ZERO;
        }

        // It names anybody's units and buildings, and cells beyond the map.
        @Override
        List<Object> commands(WorldState state, int seat, int sender, int serial, RandomGenerator random) {
            Vec2i cell = Vec2i.of(random.nextInt(-4, SIDE + 4), random.nextInt(-4, SIDE + 4));
            List<Entity> units = someOf(state, Forces.Unit.class, random);
            List<Entity> few = units.subList(0, random.nextInt(units.size() + 1));
            Entity target = someOf(state, Forces.Body.class, random).stream()
                    .findFirst()
                    .orElse(Entity.NONE);
            return List.of(
                    new Orders.Order(
                            few,
                            List.of(Orders.Aim.values()).get(random.nextInt(4)),
                            cell,
                            target,
                            random.nextInt(4) == 0),
                    random.nextBoolean()
                            ? new Orders.Build(Ref.of("rampart"), cell)
                            : new Orders.Train(target, Ref.of("soldier")));
        }
    };

    final int maxSeats;

    /** The event whose stages are checked. */
    final Class<?> event;

    Sport(int maxSeats, Class<?> event) {
        this.maxSeats = maxSeats;
        this.event = event;
    }

    static Sport ofSeed(long seed) {
        return switch (Math.floorMod(seed, 10)) {
            case 8 -> BRAWLER;
            case 9 -> RTS;
            default -> SKIRMISH;
        };
    }

    abstract GameType game();

    abstract Vec2 place(WorldState state, Entity entity);

    abstract WorldOptions options(int seats, long seed);

    abstract World create(long seed, WorldOptions options);

    @Nullable
    Object input(Vec2 stick, boolean held, boolean tapped) {
        return null;
    }

    /** {@code sender} and {@code serial} let the audit count them. */
    List<Object> commands(WorldState state, int seat, int sender, int serial, RandomGenerator random) {
        return List.of();
    }

    private static List<Entity> someOf(WorldState state, Class<?> type, RandomGenerator random) {
        List<Entity> some = new ArrayList<>();
        state.query(Filter.of(type)).forEach(entity -> some.addAll(Collections.nCopies(random.nextInt(3) / 2, entity)));
        return some;
    }

    /** What its thin clients may predict. */
    Optional<Prediction> prediction() {
        return Optional.empty();
    }

    /** What a random player brings. */
    List<Object> seatSetups(RandomGenerator random) {
        return List.of();
    }

    WorldOptions withSeatSetupsOf(WorldState state, WorldOptions options) {
        return options;
    }
}
