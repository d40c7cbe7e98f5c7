package dev.shoal.physics3d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Shape3;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Bullet;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.Material;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Range;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import dev.shoal.world.Outbox;
import dev.shoal.world.Query;
import java.util.List;

/** A game in which each input does one random thing to a collapsing, sleeping and waking scene on a mesh. */
@Game(
        ticksPerSecond = 60,
        extensions = Physics3.class,
        systems = {Mayhem.Meddle.class, Physics3.Step.class, Mayhem.Tally.class})
final class Mayhem {
    private static final int ACTIONS = 14;

    /** Most values do nothing, so that there is time to sleep. */
    @Input
    record Whim(
            @Range(min = 0, max = 127) int action,
            @Range(min = 0, max = 65_535) int detail) {}

    @Singleton
    record Tallies(long hash, int exits, int asleep) {}

    private Mayhem() {}

    static final class Meddle {
        @Start
        static void build(Environment3Mut environment, Changes changes) {
            environment.gravity(Vec3.of(0, -10, 0));
            changes.add(changes.spawn(StaticBody3.of(Vec3.ZERO, Shape3.POINT)), Mesh3.of("level"));
            for (int box = 0; box < 45; box++) {
                Vec3 at = Vec3.of(box % 3 * 6 - 6, 1 + box / 9, box % 9 / 3 * 6 - 6)
                        .plus(Vec3.UNIT_X.times(Fix.ratio(box % 3L * box, 99)));
                changes.spawn(Body3.of(at, Shape3.box(Vec3.of(Fix.HALF, Fix.HALF, Fix.HALF)))
                        .withCollider(Collider.on(1).noticing(box % 2)));
            }
        }

        @PerTick
        static void meddle(
                Inputs<Whim> whims,
                @With(Body3.class) @Without(Character3.class) Query<Entity> bodies,
                @With(Mesh3.class) Query<Entity> levels,
                Lookup<Body3Mut> views,
                Outbox<Push3> pushes,
                Changes changes) {
            Whim whim = whims.current(0);
            if (whim.action() >= ACTIONS) {
                return;
            }
            List<Entity> all = bodies.stream().toList();
            Entity entity = all.get(whim.detail() % all.size());
            Entity other = all.get((whim.detail() + 1) % all.size());
            Vec3 above = views.get(entity).at().plus(Vec3.of(0, 2, 0));
            Shape3 ball = Shape3.sphere(Fix.ratio(1, 3));
            switch (whim.action()) {
                case 0 -> changes.destroy(entity);
                case 1 -> changes.add(entity, Hull3.cylinder(Fix.HALF, Fix.HALF, 5 + whim.detail() % 9));
                case 2 -> pushes.send(Push3.impulse(entity, Vec3.of(1, 4, 1)).at(above));
                case 3 -> views.get(entity).at(above);
                case 4 ->
                    changes.add(changes.spawn(Body3.of(above, ball).withVelocity(Vec3.of(9, -90, 0))), new Bullet());
                case 5 ->
                    changes.add(
                            changes.spawn(Body3.of(above, Shape3.POINT)),
                            Compound3.EMPTY
                                    .with(Vec3.UNIT_X, ball)
                                    .with(Vec3.UNIT_Z, ball)
                                    .with(Vec3.ZERO, ball));
                case 6 ->
                    changes.spawn(Joint3.distance(
                                    entity,
                                    Vec3.ZERO,
                                    other,
                                    Vec3.ZERO,
                                    above.distance(views.get(other).at()))
                            .breakingAt(Fix.of(30), Fix.ZERO));
                case 7 ->
                    changes.spawn(Joint3.ball(Entity.NONE, above, entity, Vec3.of(0, 2, 0), Vec3.UNIT_Y)
                            .withCone(Fix.HALF)
                            .withMotor(Fix.ZERO, Fix.ONE));
                case 8 -> changes.add(entity, new Kinematic());
                case 9 -> changes.removeAll(all, Kinematic.class);
                case 10 ->
                    changes.addAll(
                            levels,
                            Mesh3.of("level")
                                    .withMaterial(
                                            "ice", Material.DEFAULT.withFriction(Fix.ratio(1 + whim.detail() % 3, 4))));
                case 11 -> changes.addAll(all, new RollingResistance(Fix.ratio(1 + whim.detail() % 2, 20)));
                case 12 ->
                    changes.add(changes.spawn(Body3.of(above, ball).withVelocity(Vec3.UNIT_X)), Character3.DEFAULT);
                default ->
                    changes.spawn(
                            Part3.of(entity, Vec3.UNIT_Y, Shape3.capsule(Fix.HALF, Fix.ratio(1, 5)), Collider.on(1)));
            }
        }
    }

    static final class Tally {
        @PerTick
        static void tally(TalliesMut heard, Inbox<Collision3> collisions, Query<Body3View> bodies, Levels levels) {
            for (Collision3 each : collisions) {
                heard.hash(31 * heard.hash()
                        + each.impulse().raw()
                        + each.point().rawX()
                        + levels.get("level").material(each.triangle()).length());
                heard.exits(heard.exits() + (each.stage() == Contact.Stage.EXIT ? 1 : 0));
            }
            heard.asleep((int) bodies.stream().filter(Body3View::asleep).count());
        }
    }
}
