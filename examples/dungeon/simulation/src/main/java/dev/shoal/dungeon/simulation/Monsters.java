package dev.shoal.dungeon.simulation;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Agent;
import dev.shoal.navmesh.AgentMut;
import dev.shoal.navmesh.Journey;
import dev.shoal.navmesh.JourneyMut;
import dev.shoal.navmesh.MeshNavigation;
import dev.shoal.navmesh.MeshTerrain;
import dev.shoal.physics3d.Body3Mut;
import dev.shoal.schema.Each;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Start;
import dev.shoal.schema.With;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import dev.shoal.world.TickTimer;
import java.util.Comparator;

/** Monsters hunt the nearest hero across all floors, and throw the one that they catch. */
final class Monsters {
    private static final int COUNT = 2;
    private static final int SNIFF_TICKS = 20;
    private static final int REST_TICKS = 180;
    private static final Fix SPEED = Fix.ratio(7, 2);
    private static final Fix REACH = Fix.ratio(5, 4);

    private Monsters() {}

    static final class Wards {
        @PerTick
        static void raiseOrDrop(MeshNavigation navigation, Tick tick) {
            int cost = Dungeon.areWardsUp(tick.number()) ? MeshTerrain.BLOCKED : 1;
            if (navigation.areas().contains(Dungeon.DOOR) && navigation.cost(Dungeon.DOOR) != cost) {
                navigation.setCost(Dungeon.DOOR, cost);
            }
        }
    }

    static final class Hunt {
        @Start
        static void wake(SitesView sites, MeshTerrain terrain, Changes changes) {
            for (int i = 0; i < COUNT; i++) {
                Vec3 lair = terrain.nearest(sites.lairs().get(i % sites.lairs().size()));
                Entity monster = changes.spawn(new Dungeon.Monster(TickTimer.NONE));
                changes.add(monster, Agent.of(lair, Fix.HALF, SPEED));
                changes.add(monster, Journey.to(lair));
            }
        }

        @Each
        static void hunt(
                Entity self,
                MonsterMut monster,
                AgentMut agent,
                JourneyMut journey,
                @With(Dungeon.Hero.class) Query<Entity> heroes,
                Lookup<Body3Mut> bodies,
                Tick tick) {
            Vec3 at = agent.at().plus(Vec3.UNIT_Y.times(Fix.HALF));
            Body3Mut prey = bodies.get(heroes.stream()
                    .min(Comparator.comparing(hero -> bodies.get(hero).at().distance(at)))
                    .orElseThrow());
            boolean rests = monster.rest().isRunning(tick);
            agent.speed(rests ? Fix.ZERO : SPEED);
            if (!rests && prey.at().distance(at).isLessThan(REACH)) {
                prey.velocity(prey.at()
                        .minus(at)
                        .withY(Fix.ZERO)
                        .normalise()
                        .times(14)
                        .withY(Fix.of(7)));
                monster.rest(TickTimer.after(tick, REST_TICKS));
            } else if ((tick.number() + self.slot()) % SNIFF_TICKS == 0) {
                journey.goal(prey.at());
            }
        }
    }
}
