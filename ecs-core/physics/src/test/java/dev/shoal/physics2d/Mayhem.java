package dev.shoal.physics2d;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Bullet;
import dev.shoal.physics.JointBroke;
import dev.shoal.physics.Kinematic;
import dev.shoal.physics.Material;
import dev.shoal.schema.Component;
import dev.shoal.schema.Disabling;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Range;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.schema.With;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import dev.shoal.world.Outbox;
import dev.shoal.world.Query;
import java.util.List;

/** A game in which each input does one random thing to a collapsing, sleeping and waking scene. */
@Game(
        ticksPerSecond = 60,
        extensions = Physics2.class,
        systems = {Mayhem.Meddle.class, Physics2.Step.class, Mayhem.Tally.class})
final class Mayhem {
    private static final int ACTIONS = 16;
    private static final int ONE_WAY = 2;

    /** Most values do nothing, so that there is time to sleep. */
    @Input
    record Whim(
            @Range(min = 0, max = 127) int action,
            @Range(min = 0, max = 65_535) int detail) {}

    @Singleton
    record Tallies(long hash, int exits, int breaks, int asleep) {}

    @Component
    @Disabling
    record Parked() {}

    private Mayhem() {}

    static final class Meddle {
        @Start
        static void build(Environment2Mut environment, Changes changes) {
            environment.set(new Environment2(Vec2.of(0, -10), ONE_WAY, 0, Fix.ZERO));
            for (int x = -40; x < 40; x += 2) {
                changes.spawn(StaticBody2.of(Vec2.of(x, -1), Shape2.box(Vec2.of(1, 1))));
            }
            for (int heap = 0; heap < 8; heap++) {
                for (int box = 0; box < 10; box++) {
                    Vec2 at = Vec2.of(
                            Fix.of(9 * heap - 34 + box % 2).plus(Fix.ratio(heap % 3L * box, 12)),
                            Fix.HALF.plus(Fix.of(box / 2)));
                    changes.spawn(Body2.of(at, Shape2.box(Vec2.of(Fix.HALF, Fix.HALF)))
                            .withCollider(Collider.on(1).noticing(box % 2)));
                }
            }
        }

        @PerTick
        static void meddle(
                Inputs<Whim> whims,
                @With(Body2.class) Query<Entity> bodies,
                @With(StaticBody2.class) Query<Entity> tiles,
                @With(Parked.class) Query<Entity> parked,
                Lookup<Body2Mut> views,
                Outbox<Push2> pushes,
                Changes changes) {
            Whim whim = whims.current(0);
            if (whim.action() >= ACTIONS) {
                return;
            }
            List<Entity> all = bodies.stream().toList();
            Entity entity = all.get(whim.detail() % all.size());
            Entity other = all.get((whim.detail() + 1) % all.size());
            Entity tile = tiles.stream().toList().get(whim.detail() % tiles.count());
            Body2Mut body = views.get(entity);
            Vec2 above = body.at().plus(Vec2.of(0, 2));
            Shape2 ball = Shape2.circle(Fix.ratio(1, 3));
            switch (whim.action()) {
                case 0 -> changes.destroy(entity);
                case 1 -> changes.destroy(tile);
                case 2 -> pushes.send(Push2.impulse(entity, Vec2.of(2, 4)).at(above));
                case 3 -> body.at(above);
                case 4 -> changes.add(changes.spawn(Body2.of(above, ball).withVelocity(Vec2.of(9, -90))), new Bullet());
                case 5 ->
                    changes.add(
                            changes.spawn(Body2.of(above, ball)),
                            Compound2.ofOutline(List.of(Vec2.ZERO, Vec2.of(2, 1), Vec2.of(1, 1), Vec2.of(1, 2))));
                case 6 ->
                    changes.spawn(Joint2.distance(
                                    entity,
                                    Vec2.ZERO,
                                    other,
                                    Vec2.ZERO,
                                    body.at().distance(views.get(other).at()))
                            .breakingAt(Fix.of(30), Fix.ZERO));
                case 7 ->
                    changes.spawn(Joint2.hinge(Entity.NONE, above, entity, Vec2.of(0, 2))
                            .withLimits(Fix.ZERO, Fix.ONE)
                            .withSpring(Fix.ONE, Fix.ONE));
                case 8 -> changes.add(entity, new Kinematic());
                case 9 -> changes.removeAll(all, Kinematic.class);
                case 10 ->
                    changes.spawn(StaticBody2.of(body.at(), ball).withCollider(Collider.on(1 + whim.detail() % 2)));
                case 11 -> changes.add(entity, new Parked());
                case 12 -> changes.removeAll(parked, Parked.class);
                case 13 -> changes.add(tile, Material.DEFAULT.withRestitution(Fix.HALF));
                case 14 ->
                    changes.add(changes.spawn(Body2.of(above, ball).withVelocity(Vec2.of(2, 0))), Character2.DEFAULT);
                default ->
                    changes.spawn(
                            Part2.of(entity, Shape2.capsule(Vec2.ZERO, Vec2.UNIT_Y, Fix.ratio(1, 5)), Collider.on(1)));
            }
        }
    }

    static final class Tally {
        @PerTick
        static void tally(
                TalliesMut heard, Inbox<Collision2> collisions, Inbox<JointBroke> breaks, Query<Body2View> bodies) {
            for (Collision2 each : collisions) {
                heard.hash(31 * heard.hash()
                        + each.entity().bits()
                        + each.impulse().raw()
                        + each.point().rawX());
                heard.exits(heard.exits() + (each.stage() == Contact.Stage.EXIT ? 1 : 0));
            }
            heard.breaks(heard.breaks() + breaks.size());
            heard.asleep((int) bodies.stream().filter(Body2View::asleep).count());
        }
    }
}
