package dev.shoal.testbed.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.physics.Material;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.Joint2Mut;
import dev.shoal.physics2d.Part2View;
import dev.shoal.physics2d.Physics2;
import dev.shoal.schema.Before;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.SystemGroup;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import java.util.stream.IntStream;

/** While a seat holds its button, a target joint pulls the body on which it pressed. */
@SystemGroup({Dragging.Pull.class, Dragging.Picking.class})
final class Dragging {
    /** The most force, in multiples of the mass of the shape that is held. */
    private static final int STRENGTH = 1000;

    private static final Fix REACH = Fix.ratio(1, 4);

    @Component
    record Grip(int seat) {}

    static final class Pull {
        @Each
        static void pull(Entity entity, GripView grip, Joint2Mut joint, Inputs<Testbed.Mouse> mice, Changes changes) {
            joint.anchorA(mice.current(grip.seat()).at());
            if (!mice.current(grip.seat()).held()) {
                changes.destroy(entity);
            }
        }
    }

    /** A group, so that the bodies are indexed for queries only in the tick of a press. */
    @SystemGroup(Pick.class)
    static final class Picking {
        @Before
        static boolean anyPress(Inputs<Testbed.Mouse> mice) {
            return IntStream.range(0, mice.seats()).anyMatch(seat -> presses(mice, seat));
        }
    }

    static final class Pick {
        @PerTick
        static void pick(
                Inputs<Testbed.Mouse> mice,
                Space<Vec2> space,
                Lookup<Body2View> bodies,
                Lookup<Part2View> parts,
                Changes changes) {
            for (int seat = 0; seat < mice.seats(); seat++) {
                Vec2 at = mice.current(seat).at();
                for (Hit<Vec2> hit : space.within(at, REACH, presses(mice, seat) ? Collider.ALL : 0)) {
                    Part2View part = parts.find(hit.entity());
                    Entity entity = part == null ? hit.entity() : part.body();
                    Body2View body = bodies.find(entity);
                    if (body != null) {
                        Vec2 anchor = at.minus(body.at()).rotate(body.turn().negate());
                        changes.add(
                                changes.spawnFor(seat, new Grip(seat)),
                                Joint2.target(
                                        at,
                                        entity,
                                        anchor,
                                        Physics2.mass(body.shape(), Material.DEFAULT)
                                                .times(STRENGTH)));
                        break;
                    }
                }
            }
        }
    }

    private static boolean presses(Inputs<Testbed.Mouse> mice, int seat) {
        return mice.current(seat).held() && !mice.previous(seat).held();
    }
}
