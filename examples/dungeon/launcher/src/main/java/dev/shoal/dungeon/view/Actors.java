package dev.shoal.dungeon.view;

import dev.shoal.collision.Shape3;
import dev.shoal.dungeon.simulation.Dungeon;
import dev.shoal.dungeon.simulation.GoodView;
import dev.shoal.dungeon.simulation.HeroView;
import dev.shoal.dungeon.simulation.SitesView;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Agent;
import dev.shoal.navmesh.AgentView;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.Hull3View;
import dev.shoal.stage.solid.Facets;
import dev.shoal.stage.window.Colours;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Draws all that moves, and the goal. */
public final class Actors {
    private static final int SEGMENTS = 36;
    private static final Shape3 EYE = Shape3.sphere(Fix.ratio(1, 9));
    private static final Shape3 PUPIL = Shape3.sphere(Fix.ratio(1, 16));
    private static final Shape3 HAND = Shape3.sphere(Fix.ratio(1, 6));
    private static final List<List<Vec3>> HOOP =
            Hull3.cylinder(Fix.ratio(1, 20), Fix.ratio(47, 100), 12).faces();

    private static final List<List<Vec3>> BAR =
            Hull3.cylinder(Fix.ratio(13, 10), Fix.ratio(1, 30), 4).faces();
    private static final List<List<Vec3>> CRYSTAL = Hull3.of(
                    Stream.of(Vec3.UNIT_X, Vec3.UNIT_Z, Vec3.of(-1, 0, 0), Vec3.of(0, 0, -1), Vec3.of(0, 3, 0))
                            .map(corner -> corner.dividedBy(10))
                            .toList())
            .faces();

    private final Map<Hull3, List<List<Vec3>>> hulls = new HashMap<>();

    /** {@code places} has the smoothed positions of some bodies. */
    public void draw(Facets facets, WorldState state, Map<Entity, Vec3> places) {
        drawGoal(facets, SitesView.of(state).goal(), state.tick());
        SitesView.of(state).doors().stream()
                .filter(_ -> Dungeon.areWardsUp(state.tick()))
                .forEach(door -> drawWard(facets, door));
        state.query(Filter.of(Dungeon.Monster.class))
                .forEach(monster ->
                        drawMonster(facets, AgentView.of(state, monster).get(), state.tick()));
        for (Entity entity : state.query(Filter.of(Body3.class))) {
            Body3 body = Body3View.of(state, entity).get();
            Vec3 at = places.getOrDefault(entity, body.at());
            if (state.has(entity, Dungeon.Hero.class)) {
                drawHero(facets, HeroView.of(state, entity).get(), body.shape(), at, state.tick());
            } else if (state.has(entity, Hull3.class)) {
                int seat = GoodView.of(state, entity).seat();
                hulls.computeIfAbsent(Hull3View.of(state, entity).get(), Hull3::faces)
                        .forEach(face -> facets.face(
                                face, at, body.turn(), face.size() > 4 ? 0xD9A866 : 0xB87A3E, Facets.Finish.PLAIN));
                for (int hoop = -1; hoop <= 1; hoop += 2) {
                    Vec3 middle = at.plus(body.turn().rotate(Vec3.UNIT_Y.times(Fix.ratio(hoop, 3))));
                    HOOP.forEach(face -> facets.face(
                            face, middle, body.turn(), seat < 0 ? 0x55565E : colourOf(seat), Facets.Finish.PLAIN));
                }
            } else {
                facets.shape(body.shape(), at, body.turn(), 0xFFF6E0, 0xE5484D);
            }
        }
    }

    private static void drawHero(Facets facets, Dungeon.Hero hero, Shape3 shape, Vec3 at, long tick) {
        int colour = colourOf(hero.seat());
        Vec3 right = hero.facing().cross(Vec3.UNIT_Y);
        Fix reach = Fix.ratio(4 + Math.max(0, hero.recovery().dueTick() - tick - 6), 22);
        facets.shape(shape, at, Quat.IDENTITY, colour, colour);
        for (int side = -1; side <= 1; side += 2) {
            Vec3 eye = at.plus(Vec3.UNIT_Y.dividedBy(2))
                    .plus(hero.facing().times(Fix.ratio(9, 25)))
                    .plus(right.times(Fix.ratio(side, 6)));
            facets.shape(EYE, eye, Quat.IDENTITY, 0xFFFFFF, 0xFFFFFF);
            facets.shape(PUPIL, eye.plus(hero.facing().dividedBy(13)), Quat.IDENTITY, 0, 0);
            facets.shape(
                    HAND,
                    at.plus(hero.facing().times(reach)).plus(right.times(Fix.ratio(11L * side, 20))),
                    Quat.IDENTITY,
                    colour,
                    colour);
        }
    }

    /** It hops as it goes. */
    private static void drawMonster(Facets facets, Agent agent, long tick) {
        boolean moves = !agent.velocity().equals(Vec3.ZERO);
        Vec3 facing = moves ? agent.velocity().normalise() : Vec3.UNIT_Z;
        Vec3 at = agent.at()
                .plus(Vec3.UNIT_Y.times(
                        Fix.HALF.plus(moves ? Fix.ratio(tick, 5).sin().abs().dividedBy(4) : Fix.ZERO)));
        facets.shape(Shape3.sphere(agent.radius()), at, Quat.IDENTITY, 0x5FBF4A, 0x4DA63C);
        for (int side = -1; side <= 1; side += 2) {
            Vec3 aside = facing.cross(Vec3.UNIT_Y).times(Fix.ratio(side, 5));
            CRYSTAL.forEach(face -> {
                facets.face(
                        face,
                        at.plus(aside).plus(facing.times(Fix.ratio(2, 5))).plus(Vec3.UNIT_Y.dividedBy(7)),
                        Quat.between(Vec3.UNIT_Y, facing),
                        0xFF4030,
                        Facets.Finish.GLOWING);
                facets.face(
                        face,
                        at.plus(aside.times(Fix.ratio(3, 2))).plus(Vec3.UNIT_Y.times(Fix.ratio(2, 5))),
                        Quat.IDENTITY,
                        0xF2EBD5,
                        Facets.Finish.PLAIN);
            });
        }
    }

    private static void drawWard(Facets facets, Vec3 door) {
        for (int bar = -3; bar <= 3; bar++) {
            Vec3 at = door.plus(Vec3.of(Fix.ratio(bar, 3), Fix.ratio(13, 10), Fix.ZERO));
            BAR.forEach(face -> facets.face(face, at, Quat.IDENTITY, 0xB48CFF, Facets.Finish.GLOWING));
        }
    }

    /** A ring of dashes that turns slowly. */
    private static void drawGoal(Facets facets, Vec3 goal, long tick) {
        Fix radius = Dungeon.GOAL_RADIUS;
        List<Vec3> dash = Stream.of(Vec3.of(-3, 1, -2), Vec3.of(-3, 1, 2), Vec3.of(1, 1, 2), Vec3.of(1, 1, -2))
                .map(corner -> corner.dividedBy(22).plus(Vec3.UNIT_X.times(radius)))
                .toList();
        for (int i = 0; i < SEGMENTS; i++) {
            facets.face(
                    dash,
                    goal,
                    Quat.aroundAxis(
                            Vec3.UNIT_Y,
                            Fix.PI.times(2L * i).dividedBy(SEGMENTS).plus(Fix.ratio(tick, 150))),
                    i % 6 == 0 ? 0xFFFFFF : 0x5CF2D6,
                    Facets.Finish.GLOWING);
        }
    }

    private static int colourOf(int seat) {
        return Colours.ofSeat(seat) >>> Byte.SIZE;
    }
}
