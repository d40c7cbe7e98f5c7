package dev.shoal.bench.collision;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Contact;
import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Rng;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Game;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Singleton;
import dev.shoal.world.Inbox;
import dev.shoal.world.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Shapes that drift to and fro and spin, and a count of their contacts. */
@Game(
        ticksPerSecond = 60,
        systems = {Bumpers.Move.class, Bumpers.Count.class})
final class Bumpers {
    static final int SWING_TICKS = 64;

    private Bumpers() {}

    @Component
    record Hull(Vec2 at, Fix turn, Shape2 shape, Collider collider) {}

    @Component
    record Drift(Vec2 perTick, Fix spin) {}

    @EntityType
    record Bumper(Hull hull, Drift drift) {}

    @Singleton
    record Tally(int contacts, Fix depth) {}

    /** Circles, capsules, boxes and pentagons of sizes from 0.5 to 1.5, so dense that there is about one pair for every two. */
    static List<Bumper> scatter(int count) {
        Rng random = Rng.seeded(1);
        Fix side = Fix.of(count).sqrt().times(2);
        Function<Fix, Fix> upTo = most -> most.times(new Fix(random.nextInt(1 << 16)));
        List<Bumper> bumpers = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Fix size = Fix.ratio(1, 4).plus(upTo.apply(Fix.HALF));
            Vec2 along = Vec2.of(size, Fix.ZERO);
            Shape2 shape = switch (i % 4) {
                case 0 -> Shape2.circle(size);
                case 1 -> Shape2.capsule(along.negate(), along, size.dividedBy(2));
                case 2 -> Shape2.box(Vec2.of(size, size.times(Fix.ratio(2, 3))));
                default ->
                    Shape2.polygon(IntStream.range(0, 5)
                            .mapToObj(corner ->
                                    along.rotate(Fix.TWO_PI.times(corner).dividedBy(5)))
                            .toList());
            };
            bumpers.add(new Bumper(
                    new Hull(
                            Vec2.of(upTo.apply(side), upTo.apply(side)),
                            upTo.apply(Fix.TWO_PI),
                            shape,
                            Collider.on(1).noticing(1)),
                    new Drift(
                            Vec2.ofAngle(upTo.apply(Fix.TWO_PI)).times(upTo.apply(Fix.ratio(1, 12))),
                            upTo.apply(Fix.ratio(1, 30)))));
        }
        return bumpers;
    }

    static final class Move {
        @Each
        static void move(HullMut hull, DriftView drift, Tick tick) {
            int sign = tick.number() / SWING_TICKS % 2 == 0 ? 1 : -1;
            hull.at(hull.at().plus(drift.perTick().times(sign)));
            hull.turn(hull.turn().plus(drift.spin().times(sign)));
        }
    }

    static final class Count {
        @PerTick
        static void count(Inbox<Contact<Vec2>> contacts, TallyMut tally) {
            int count = 0;
            long depth = 0;
            for (Contact<Vec2> contact : contacts) {
                if (contact.stage() != Contact.Stage.EXIT && contact.entity().compareTo(contact.other()) < 0) {
                    count++;
                    depth += contact.depth().raw();
                }
            }
            tally.set(new Tally(count, new Fix(depth)));
        }
    }
}
