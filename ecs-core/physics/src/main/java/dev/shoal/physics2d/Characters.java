package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.CollidesWithView;
import dev.shoal.physics.GravityScaleView;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.character.Axes;
import dev.shoal.physics.character.Feeler;
import dev.shoal.physics.character.Gait;
import dev.shoal.physics.character.Surface;
import dev.shoal.physics.character.Walker;
import dev.shoal.physics.scene.Tolerances;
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
@SystemGroup(Characters.Move.class)
final class Characters {
    /** A slope of just the limit is ground, however its normal was rounded. */
    private static final Fix SLOPE_TOLERANCE = Fix.ratio(1, 1024);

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
                Entities entities,
                Tick tick) {
            Fix delta = character.clock().of(tick).delta();
            Footing2 footing = character.footing();
            Shape2 shape =
                    body.turn().signum() == 0 ? body.shape() : body.shape().turned(body.turn());
            Gait gait = gait(character, shape, mask == null ? Collider.ALL : mask.layers(), environment.oneWayLayers());
            Walker walker = new Walker(new Feeler<>(space, Axes.FLAT, entity, shape, gait), Axes.FLAT.lift(body.at()));
            Body2View platform = bodyOf(footing.ground(), bodies, parts);
            if (platform != null) {
                walker.ride(footing.ground(), Axes.FLAT.lift(moveOf(platform, footing)));
            }
            Vec2 velocity = body.velocity().clampLength(Fix.nearest(Tolerances.MAX_SPEED));
            walker.begin(velocity.rawY() <= 0);
            if (walker.ground() == null) {
                velocity = velocity.plus(
                        environment.gravity().times(delta).times(scale == null ? Fix.ONE : scale.scale()));
            }
            walker.move(Axes.FLAT.lift(velocity.times(delta)));

            if (!character.touches().isEmpty()) {
                character.touches().clear();
            }
            for (Surface obstacle : walker.obstacles()) {
                character
                        .touches()
                        .add(new Touch2(
                                obstacle.entity(),
                                Axes.FLAT.lower(obstacle.normal()),
                                Axes.FLAT.lower(obstacle.point())));
                // The solver shares out the velocities of a character and a dynamic body.
                if (!isPushable(obstacle.entity(), parts, entities)) {
                    velocity = Axes.FLAT.lower(walker.stopAt(Axes.FLAT.lift(velocity), obstacle.normal()));
                }
            }
            Surface ground = walker.ground();
            if (ground == null && platform != null) {
                velocity = velocity.plus(platform.velocity().withY(Fix.ZERO));
            }
            character.footing(
                    ground == null ? Footing2.NONE : footingOn(ground, bodyOf(ground.entity(), bodies, parts)));
            body.at(Axes.FLAT.lower(walker.at()));
            body.velocity(ground == null ? velocity : velocity.withY(Fix.ZERO));
        }
    }

    private static Gait gait(Character2View character, Shape2 shape, int blockedBy, int oneWayLayers) {
        Fix lowest = shape.corners().stream()
                .map(Vec2::y)
                .min(Comparator.naturalOrder())
                .orElse(Fix.ZERO);
        return new Gait(
                character.slopeLimit().cos().minus(SLOPE_TOLERANCE),
                character.stepHeight(),
                character.snapDistance().max(Fix.ZERO),
                lowest.minus(shape.radius()),
                blockedBy & ~oneWayLayers,
                character.dropping() ? 0 : blockedBy & oneWayLayers);
    }

    /** How the point under a character has moved since the last tick. */
    private static Vec2 moveOf(Body2View platform, Footing2 footing) {
        Vec2 arm = footing.point().minus(footing.groundAt());
        return platform.at()
                .minus(footing.groundAt())
                .plus(arm.rotate(platform.turn().minus(footing.groundTurn())).minus(arm));
    }

    private static Footing2 footingOn(Surface ground, @Nullable Body2View platform) {
        return new Footing2(
                ground.entity(),
                Axes.FLAT.lower(ground.normal()),
                Axes.FLAT.lower(ground.point()),
                platform == null ? Vec2.ZERO : platform.at(),
                platform == null ? Fix.ZERO : platform.turn());
    }

    private static @Nullable Body2View bodyOf(Entity entity, Lookup<Body2View> bodies, Lookup<Part2View> parts) {
        Part2View part = parts.find(entity);
        return bodies.find(part == null ? entity : part.body());
    }

    private static boolean isPushable(Entity entity, Lookup<Part2View> parts, Entities entities) {
        Part2View part = parts.find(entity);
        Entity body = part == null ? entity : part.body();
        return entities.has(body, Body2.class)
                && !entities.has(body, Kinematic.class)
                && !entities.has(body, Character2.class);
    }
}
