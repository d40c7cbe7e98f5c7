package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.state.TerrainChange;
import dev.shoal.schema.Before;
import dev.shoal.schema.Each;
import dev.shoal.world.Draw;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Lookup;
import dev.shoal.world.Outbox;
import dev.shoal.world.Tick;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The systems that take agents along their routes. */
final class Journeys {
    /** Each agent looks this seldom whether it still sees its next point, or already the one after. */
    private static final int LOOK_TICKS = 8;

    /** An agent that is held up for so long by one that has arrived at its goal has arrived too. It is less than it takes to gain a rank. */
    private static final int SETTLE_MILLIS = 250;

    private static final Fix NEAR = Fix.ratio(1, 256);

    private Journeys() {}

    static final class Plan {
        private Plan() {}

        /** A route that comes while its agent is on a link is for where it no longer is. */
        @Before
        static void receive(Inbox<MeshRoute> routes, Lookup<JourneyMut> journeys) {
            for (MeshRoute route : routes) {
                JourneyMut journey = journeys.find(route.asker());
                if (journey != null
                        && journey.status() != Journey.Status.ON_LINK
                        && route.goal().equals(journey.planned())) {
                    journey.ahead().clear();
                    journey.ahead().addAll(route.turns().reversed());
                    journey.reaches(route.reachesGoal());
                    journey.returns(route.reachesGoal());
                    journey.replans(false);
                    journey.status(Journey.Status.MOVING);
                }
            }
        }

        @Each
        static void plan(
                Entity entity,
                JourneyMut journey,
                AgentView agent,
                Guide guide,
                MeshTerrain terrain,
                Entities entities,
                Outbox<RouteBlocked> blocked) {
            if (!guide.hasMesh()) {
                throw new IllegalStateException(
                        "A Journey needs a navigation mesh. Call MeshNavigation.reset in a @Start method.");
            }
            TerrainChange change = guide.change();
            if (!change.isNone() && !journey.replans()) {
                if (isCrossed(journey, agent, change, terrain, entities)) {
                    blocked.send(new RouteBlocked(entity));
                    journey.replans(true);
                }
                journey.replans(journey.replans()
                        || (change.general() && !journey.ahead().isEmpty())
                        || ((change.general() || change.cleared()) && !journey.reaches()));
            }
            if ((journey.replans() || !journey.goal().equals(journey.planned()))
                    && journey.status() != Journey.Status.ON_LINK
                    && !guide.isAwaited(entity)) {
                journey.planned(journey.goal());
                journey.replans(true);
                guide.tryRequest(entity, agent.at(), journey.goal());
            }
        }

        private static boolean isCrossed(
                JourneyView journey, AgentView agent, TerrainChange change, MeshTerrain terrain, Entities entities) {
            Vec3 from = agent.at();
            for (int i = journey.ahead().size() - 1; i >= 0; i--) {
                Waypoint next = journey.ahead().get(i);
                if (next.link().isNone()
                        ? change.mayCross(from, next.at()) && !terrain.isClear(from, next.at())
                        : !entities.has(next.link(), OffMeshLink.class)) {
                    return true;
                }
                from = next.at();
            }
            return false;
        }
    }

    static final class Follow {
        private Follow() {}

        @Each
        static void follow(
                Entity entity,
                JourneyMut journey,
                AgentMut agent,
                MeshTerrain terrain,
                Lookup<JourneyView> journeys,
                Tick tick,
                Draw draw) {
            List<Waypoint> ahead = journey.ahead();
            if (journey.status() == Journey.Status.ON_LINK) {
                cross(journey, agent, tick);
            } else if (!ahead.isEmpty()) {
                advance(journey, agent, terrain, tick, (tick.number() + entity.slot()) % LOOK_TICKS == 0);
                if (agent.pressure().blockedMillis() > SETTLE_MILLIS) {
                    settle(journey, agent, journeys.find(agent.blocker()));
                }
            } else if (journey.returns()
                    && agent.velocity().equals(Vec3.ZERO)
                    && journey.planned()
                            .minus(agent.at())
                            .withY(Fix.ZERO)
                            .length()
                            .isGreaterThan(agent.radius().times(2).max(NEAR.times(2)))) {
                journey.replans(true);
            }
            agent.offMesh(journey.status() == Journey.Status.ON_LINK);
            if (ahead.isEmpty()) {
                agent.preferredVelocity(Vec3.ZERO);
                journey.status(
                        journey.replans()
                                ? Journey.Status.WAITING_FOR_ROUTE
                                : journey.reaches() ? Journey.Status.ARRIVED : Journey.Status.UNREACHABLE);
            } else if (!agent.offMesh() && tick.delta().signum() > 0) {
                // It runs a little past a corner, from where it sees the next point. If it has to turn back, it stops
                // at the corner.
                Vec3 way = ahead.getLast().at().minus(agent.at()).withY(Fix.ZERO);
                agent.preferredVelocity(
                        ahead.size() > 1
                                        && ahead.get(ahead.size() - 2).link().isNone()
                                        && way.dot(agent.velocity()).signum() >= 0
                                ? way.normalise().times(agent.speed())
                                : way.dividedBy(tick.delta()).clampLength(agent.speed()));
                journey.status(
                        agent.pressure().blockedMillis() > SETTLE_MILLIS
                                ? Journey.Status.HELD_UP
                                : Journey.Status.MOVING);
            }
            show(journey, agent, draw);
        }

        /** Drops the next point once the agent is there, or sees the one after. One that has lost sight of it asks for another route. */
        private static void advance(
                JourneyMut journey, AgentView agent, MeshTerrain terrain, Tick tick, boolean looks) {
            List<Waypoint> ahead = journey.ahead();
            while (!ahead.isEmpty()) {
                Vec3 next = ahead.getLast().at();
                Waypoint after = ahead.size() > 1 ? ahead.get(ahead.size() - 2) : null;
                Fix distance = next.minus(agent.at()).withY(Fix.ZERO).length();
                boolean isNear = distance.isAtMost(
                        agent.radius().times(2).plus(agent.speed().times(tick.delta())));
                if (after != null
                        && !after.link().isNone()
                        && distance.isAtMost(agent.radius().max(NEAR))) {
                    ahead.removeLast();
                    journey.status(Journey.Status.ON_LINK);
                    return;
                } else if (distance.isAtMost(after == null ? NEAR : Fix.ZERO)
                        || (after != null
                                && after.link().isNone()
                                && (isNear || (looks && agent.pressure().blockedMillis() > 0))
                                && terrain.isClear(agent.at(), after.at()))) {
                    ahead.removeLast();
                } else {
                    journey.replans(journey.replans()
                            || (looks
                                    && (!isNear || agent.pressure().blockedMillis() > 0)
                                    && !terrain.isClear(agent.at(), next)
                                    && terrain.fits(agent.at())));
                    return;
                }
            }
        }

        private static void cross(JourneyMut journey, AgentMut agent, Tick tick) {
            Vec3 way = journey.ahead().getLast().at().minus(agent.at());
            Vec3 step = way.clampLength(agent.speed().times(tick.delta()));
            agent.at(agent.at().plus(step));
            if (step.equals(way)) {
                journey.status(Journey.Status.MOVING);
            }
        }

        /** Ends the route of an agent that is held up as near to its goal as it can get. */
        private static void settle(JourneyMut journey, AgentView agent, @Nullable JourneyView blocker) {
            boolean sharesGoal = hasSettledAt(blocker, journey.planned(), agent.radius());
            if (sharesGoal || isBesideItsEnd(journey, agent)) {
                journey.ahead().clear();
                journey.returns(journey.returns() && !sharesGoal);
            }
        }

        private static boolean isBesideItsEnd(JourneyView journey, AgentView agent) {
            return journey.ahead().size() == 1
                    && (!agent.blocker().isNone() || agent.velocity().equals(Vec3.ZERO))
                    && journey.ahead()
                            .getFirst()
                            .at()
                            .distance(agent.at())
                            .isAtMost(agent.radius().times(2));
        }

        private static boolean hasSettledAt(@Nullable JourneyView other, Vec3 goal, Fix radius) {
            return other != null
                    && other.ahead().isEmpty()
                    && other.status() != Journey.Status.WAITING_FOR_ROUTE
                    && other.planned().distance(goal).isAtMost(radius.times(2));
        }

        private static void show(JourneyView journey, AgentView agent, Draw draw) {
            Vec3 from = agent.at();
            for (int i = journey.ahead().size() - 1; i >= 0; i--) {
                Vec3 to = journey.ahead().get(i).at();
                draw.line(from, to, Draw.GREEN);
                from = to;
            }
            if (journey.status() == Journey.Status.HELD_UP) {
                draw.text(agent.at(), Draw.YELLOW, "held up by {}", agent.blocker());
            } else if (journey.status() != Journey.Status.MOVING) {
                draw.text(agent.at(), Draw.WHITE, "{}", journey.status());
            }
        }
    }
}
