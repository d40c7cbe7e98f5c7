package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.GravityScaleView;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.character.Axes;
import dev.shoal.physics.character.Feeler;
import dev.shoal.physics.character.Gait;
import dev.shoal.physics.character.Surface;
import dev.shoal.physics.character.Walker;
import dev.shoal.schema.Before;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.SystemGroup;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import dev.shoal.world.Lookup;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Runs the controller. It is a group, so that a game without characters does not index its bodies for the {@link Space}. */
@SystemGroup({Characters.Move.class, Characters.CarryParts.class})
final class Characters {

    private Characters() {}

    @Before
    static boolean any(@With(Character2.class) Query<Entity> characters) {
        return !characters.isEmpty();
    }

    static final class Move {
        private Move() {}

        @Each
        @Without(Kinematic.class)
        static void move(
                Entity entity,
                Body2Mut body,
                Character2Mut character,
                @Maybe @Nullable CollidesWithView mask,
                @Maybe @Nullable GravityScaleView scale,
                Environment2View environment,
                Space<Vec2> space,
                Lookup<Body2View> bodies,
                Lookup<Part2View> parts,
                Lookup<CollidesWithView> masks,
                Lookup<Joint2View> joints,
                Relations relations,
                Entities entities,
                Tick tick) {
            Neighbourhood around =
                    new Neighbourhood(entity, body.collider().layers(), bodies, parts, masks, entities, tick.delta());

            around.readJoints(relations.sources(Joint2View.A, entity), joints);
            around.readJoints(relations.sources(Joint2View.B, entity), joints);
            Shape2 shape =
                    body.turn().signum() == 0 ? body.shape() : body.shape().turned(body.turn());
            Gait gait = gait(character, shape, mask == null ? Collider.ALL : mask.layers(), environment.oneWayLayers());
            Walker walker =
                    new Walker(new Feeler<>(space, around, Axes.FLAT, entity, shape, gait), Axes.FLAT.lift(body.at()));
            Vec2 carried = ride(walker, character, around);

            Fix delta = character.clock().of(tick).delta();
            Vec2 gain = environment.gravity().times(delta).times(scale == null ? Fix.ONE : scale.scale());
            Vec2 velocity = noteObstacles(
                    walker,
                    character,
                    around,
                    walker.walk(
                            Axes.FLAT.lift(body.velocity()),
                            Axes.FLAT.lift(gain),
                            Vec3.ZERO.withX(character.drift()),
                            delta));

            Surface ground = walker.ground();
            character.footing(ground == null ? Footing2.NONE : footingOn(ground, around.moving(ground.entity())));
            character.drift(ground == null ? character.drift().plus(carried.x()) : Fix.ZERO);
            body.at(Axes.FLAT.lower(walker.at()));
            body.velocity(velocity.withY(
                    ground == null ? velocity.y().plus(carried.y().max(Fix.ZERO)) : Fix.ZERO));
        }
    }

    static final class CarryParts {
        private CarryParts() {}

        @Each
        @With(Character2.class)
        static void carry(Entity entity, Body2View body, Relations relations, Lookup<Part2Mut> parts) {
            for (Entity each : relations.sources(Part2View.BODY, entity)) {
                Part2Mut part = parts.find(each);
                if (part != null) {
                    part.at(body.at());
                }
            }
        }
    }

    /** Moves a character as the point under it has moved since the last tick, and returns the velocity of its ground. A pebble's spin carries nobody. */
    private static Vec2 ride(Walker walker, Character2View character, Neighbourhood around) {
        Footing2 footing = character.footing();
        Body2View platform = around.moving(footing.ground());
        if (platform == null) {
            return Vec2.ZERO;
        }
        Vec2 velocity = platform.velocity();
        Vec2 way = footing.point().minus(footing.groundAt());
        Vec2 arm = way.length().isGreaterThan(character.stepHeight()) ? way : Vec2.ZERO;
        walker.ride(
                footing.ground(),
                Axes.FLAT.lift(platform.at()
                        .minus(footing.groundAt())
                        .plus(arm.rotate(platform.turn().minus(footing.groundTurn()))
                                .minus(arm))));
        return velocity;
    }

    /** Returns what the obstacles leave of a velocity. A dynamic body leaves all of it, for the solver to share out. */
    private static Vec2 noteObstacles(Walker walker, Character2Mut character, Neighbourhood around, Vec3 velocity) {
        if (!character.touches().isEmpty()) {
            character.touches().clear();
        }
        character.pushing(Entity.NONE);
        Vec3 left = velocity;
        for (Surface obstacle : walker.obstacles()) {
            character
                    .touches()
                    .add(new Touch2(
                            obstacle.entity(), Axes.FLAT.lower(obstacle.normal()), Axes.FLAT.lower(obstacle.point())));
            if (obstacle.normal().x().signum() == -character.drift().signum()) {
                character.drift(Fix.ZERO);
            }
            if (around.pushable(obstacle.entity()).isNone()) {
                left = walker.stopAt(left, obstacle.normal());
            } else {
                character.pushing(around.pushable(obstacle.entity()));
            }
        }
        return Axes.FLAT.lower(left);
    }

    private static Gait gait(Character2View character, Shape2 shape, int blockedBy, int oneWayLayers) {
        Fix lowest = shape.corners().stream()
                .map(Vec2::y)
                .min(Comparator.naturalOrder())
                .orElse(Fix.ZERO);
        return Gait.of(
                character.slopeLimit(),
                character.stepHeight(),
                character.snapDistance(),
                lowest.minus(shape.radius()),
                blockedBy,
                oneWayLayers,
                character.dropping());
    }

    private static Footing2 footingOn(Surface ground, @Nullable Body2View platform) {
        return new Footing2(
                ground.entity(),
                Axes.FLAT.lower(ground.normal()),
                Axes.FLAT.lower(ground.point()),
                platform == null ? Vec2.ZERO : platform.at(),
                platform == null ? Fix.ZERO : platform.turn());
    }
}
