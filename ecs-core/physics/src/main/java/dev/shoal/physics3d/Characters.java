package dev.shoal.physics3d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape3;
import dev.shoal.collision.Space;
import dev.shoal.hierarchy.Relations;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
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
import org.jspecify.annotations.Nullable;

/** Runs the controller. It is a group, so that a game without characters does not index its bodies for the {@link Space}. */
@SystemGroup({Characters.Move.class, Characters.CarryParts.class})
final class Characters {
    private Characters() {}

    @Before
    static boolean any(@With(Character3.class) Query<Entity> characters) {
        return !characters.isEmpty();
    }

    static final class Move {
        private Move() {}

        @Each
        @Without(Kinematic.class)
        static void move(
                Entity entity,
                Body3Mut body,
                Character3Mut character,
                @Maybe @Nullable CollidesWithView mask,
                @Maybe @Nullable GravityScaleView scale,
                Environment3View environment,
                Space<Vec3> space,
                Lookup<Body3View> bodies,
                Lookup<Part3View> parts,
                Lookup<CollidesWithView> masks,
                Lookup<Joint3View> joints,
                Relations relations,
                Entities entities,
                Tick tick) {
            if (entities.has(entity, Hull3.class)) {
                throw new IllegalArgumentException(
                        "A character walks with its own Shape3, so it cannot be a Hull3 or have only a Compound3");
            }
            Neighbourhood around =
                    new Neighbourhood(entity, body.collider().layers(), bodies, parts, masks, entities, tick.delta());

            around.readJoints(relations.sources(Joint3View.A, entity), joints);
            around.readJoints(relations.sources(Joint3View.B, entity), joints);
            Shape3 shape = body.shape().turned(body.turn().normalise());
            Gait gait = Gait.of(
                    character.slopeLimit(),
                    character.stepHeight(),
                    character.snapDistance(),
                    depthOf(shape).negate(),
                    mask == null ? Collider.ALL : mask.layers(),
                    environment.oneWayLayers(),
                    character.dropping());
            Walker walker = new Walker(new Feeler<>(space, around, Axes.SOLID, entity, shape, gait), body.at());
            Vec3 carried = ride(walker, character, around);
            Fix delta = character.clock().of(tick).delta();
            Vec3 velocity = walker.walk(
                    body.velocity(),
                    environment.gravity().times(delta).times(scale == null ? Fix.ONE : scale.scale()),
                    character.drift(),
                    delta);
            velocity = noteObstacles(walker, character, around, velocity);
            Surface ground = walker.ground();
            character.footing(ground == null ? Footing3.NONE : footingOn(ground, around.moving(ground.entity())));
            character.drift(ground == null ? character.drift().plus(carried.withY(Fix.ZERO)) : Vec3.ZERO);
            body.at(walker.at());
            body.velocity(velocity.withY(
                    ground == null ? velocity.y().plus(carried.y().max(Fix.ZERO)) : Fix.ZERO));
        }
    }

    static final class CarryParts {
        private CarryParts() {}

        @Each
        @With(Character3.class)
        static void carry(Entity entity, Body3View body, Relations relations, Lookup<Part3Mut> parts) {
            for (Entity each : relations.sources(Part3View.BODY, entity)) {
                Part3Mut part = parts.find(each);
                if (part != null) {
                    part.at(body.at().plus(body.turn().rotate(part.offset())));
                }
            }
        }
    }

    /** How far below its origin a shape reaches. */
    private static Fix depthOf(Shape3 shape) {
        Vec3 up = shape.turn().inverse().rotate(Vec3.UNIT_Y);
        return up.max(up.negate()).dot(shape.halfSize()).plus(shape.radius());
    }

    /** Moves a character as the point under it has moved since the last tick, and returns the velocity of its ground. A pebble's spin carries nobody. */
    private static Vec3 ride(Walker walker, Character3View character, Neighbourhood around) {
        Footing3 footing = character.footing();
        Body3View platform = around.moving(footing.ground());
        if (platform == null) {
            return Vec3.ZERO;
        }
        Vec3 velocity = platform.velocity();
        Vec3 way = walker.at().withY(footing.point().y()).minus(footing.groundAt());
        Vec3 arm = way.length().isGreaterThan(character.stepHeight())
                        && !platform.turn().equals(footing.groundTurn())
                ? way
                : Vec3.ZERO;
        walker.ride(
                footing.ground(),
                platform.at()
                        .minus(footing.groundAt())
                        .plus(platform.turn()
                                .rotate(footing.groundTurn().inverse().rotate(arm))
                                .minus(arm)));
        return velocity;
    }

    /** Returns what the obstacles leave of a velocity. A dynamic body leaves all of it, for the solver to share out. */
    private static Vec3 noteObstacles(Walker walker, Character3Mut character, Neighbourhood around, Vec3 velocity) {
        if (!character.touches().isEmpty()) {
            character.touches().clear();
        }
        character.pushing(Entity.NONE);
        Vec3 left = velocity;
        for (Surface obstacle : walker.obstacles()) {
            character.touches().add(new Touch3(obstacle.entity(), obstacle.normal(), obstacle.point()));
            character.drift(walker.stopAt(character.drift(), obstacle.normal()).withY(Fix.ZERO));
            if (around.pushable(obstacle.entity()).isNone()) {
                left = walker.stopAt(left, obstacle.normal());
            } else {
                character.pushing(around.pushable(obstacle.entity()));
            }
        }
        return left;
    }

    private static Footing3 footingOn(Surface ground, @Nullable Body3View platform) {
        return new Footing3(
                ground.entity(),
                ground.normal(),
                ground.point(),
                platform == null ? Vec3.ZERO : platform.at(),
                platform == null ? Quat.IDENTITY : platform.turn());
    }
}
