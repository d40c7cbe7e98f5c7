package dev.shoal.trial.spies;

import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Command;
import dev.shoal.schema.Component;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Length;
import dev.shoal.schema.OnRemove;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Quantised;
import dev.shoal.schema.Range;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.schema.Union;
import dev.shoal.schema.Unsent;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Inputs;
import dev.shoal.world.Issued;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game with secrets. Each seat has an agent, who walks, whistles and shadows the next seat's. */
@Game(
        ticksPerSecond = Spies.RATE,
        systems = {Spies.Recruit.class, Spies.Mourn.class, Spies.Walk.class})
final class Spies {
    static final int RATE = 60;
    static final Fix STEP = Fix.parse("0.1234");

    @Input
    record Pad(@Range(min = -1, max = 1) int step) {}

    @Command
    record Hire(int count) {}

    @Component
    record Agent(
            int seat,
            @Quantised(fractionBits = 4) Vec2 at,
            @Unsent long cipher,
            Rng luck,
            Entity shadows,
            List<Entity> trail,
            Map<Entity, Fix> dossiers,
            Cover cover) {}

    @Union
    sealed interface Cover {
        record None() implements Cover {}

        record Guest(Entity of, @Length(8) String alias) implements Cover {}
    }

    @Component
    @Unsent
    record Traitor() {}

    @Component
    record Extra(long face) {}

    @Singleton
    record Board(Entity wanted, int hired) {}

    @Event
    record Whistle(int seat, long tick) {}

    @Event
    record Rumour(Entity about) {}

    @Event
    record Farewell(int seat) {}

    @Event
    record Obituary() {}

    private Spies() {}

    static final class Mourn {
        @OnRemove
        static void run(Entity entity, Agent agent, Events<Obituary> obituaries) {
            obituaries.emit(new Obituary());
        }
    }

    static final class Recruit {
        @Start
        static void begin(Inputs<Pad> pads, Rng random, Changes changes) {
            for (int seat = 0; seat < pads.seats(); seat++) {
                changes.add(
                        changes.spawn(new Agent(
                                seat,
                                Vec2.ZERO,
                                random.nextLong(),
                                Rng.seeded(random.nextLong()),
                                Entity.NONE,
                                List.of(),
                                Map.of(),
                                new Cover.None())),
                        new Traitor());
            }
        }

        @PerTick
        static void hire(Commands<Hire> orders, BoardMut board, Rng random, Changes changes) {
            for (Issued<Hire> order : orders) {
                changes.spawnAll(order.command().count(), _ -> new Extra(random.nextLong()));
                board.hired(board.hired() + order.command().count());
            }
        }
    }

    static final class Walk {
        record Named(Entity entity, AgentMut agent) {}

        @PerTick
        static void run(
                Query<Named> agents,
                BoardMut board,
                Inputs<Pad> pads,
                Tick tick,
                Changes changes,
                Events<Whistle> whistles,
                Events<Rumour> rumours,
                Events<Farewell> farewells) {
            List<Entity> all = new ArrayList<>();
            agents.forEach(each -> all.add(each.entity()));
            for (Named each : agents) {
                AgentMut agent = each.agent();
                Entity next = all.get((agent.seat() + 1) % all.size());
                agent.at(agent.at()
                        .plus(Vec2.of(STEP.times(pads.current(agent.seat()).step()), Fix.ZERO)));
                agent.shadows(next);
                agent.cover(new Cover.Guest(next, "x"));
                board.wanted(each.entity());
                if (tick.number() == 1) {
                    agent.trail().addAll(all);
                    all.forEach(other -> agent.dossiers().put(other, Fix.ONE));
                }
                if (tick.number() % 7 == 0) {
                    whistles.emitFor(each.entity(), new Whistle(agent.seat(), tick.number()));
                    rumours.emit(new Rumour(each.entity()));
                }
                if (tick.number() == 3000) {
                    farewells.emitFor(each.entity(), new Farewell(agent.seat()));
                    changes.destroy(each.entity());
                }
            }
        }
    }
}
