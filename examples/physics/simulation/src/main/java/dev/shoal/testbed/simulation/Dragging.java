package dev.shoal.testbed.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Hit;
import dev.shoal.collision.Hits;
import dev.shoal.collision.Space;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics.Material;
import dev.shoal.physics.MaterialView;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.Joint2;
import dev.shoal.physics2d.Joint2Mut;
import dev.shoal.physics2d.Part2View;
import dev.shoal.physics2d.Physics2;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Joint3;
import dev.shoal.physics3d.Joint3Mut;
import dev.shoal.physics3d.Part3View;
import dev.shoal.physics3d.Physics3;
import dev.shoal.schema.Before;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.SystemGroup;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inputs;
import dev.shoal.world.Lookup;
import org.jspecify.annotations.Nullable;

/** While a seat holds its button, a target joint pulls the body on which it pressed. */
@SystemGroup({Dragging.Pull.class, Dragging.Picking.class})
final class Dragging {
    /** The most force, in multiples of the mass of the shape that is held. */
    private static final int STRENGTH = 1000;

    private static final Fix REACH = Fix.ratio(1, 4);

    @Component
    record Grip(int seat, Fix distance) {}

    static final class Pull {
        @Each
        static void pull(
                Entity entity,
                GripView grip,
                @Maybe @Nullable Joint2Mut flat,
                @Maybe @Nullable Joint3Mut solid,
                Testbed.Choice choice,
                Inputs<Testbed.Mouse> mice,
                Changes changes) {
            Vec2 at = mice.current(grip.seat()).at();
            if (flat != null) {
                flat.anchorA(at);
            } else if (solid != null) {
                solid.anchorA(choice.scene().eye().plus(choice.scene().sight(at).times(grip.distance())));
            }
            if (!mice.current(grip.seat()).held()) {
                changes.destroy(entity);
            }
        }
    }

    /** A group, so that the bodies are indexed for queries only in the tick of a press. */
    @SystemGroup({Pick.class, PickInSpace.class})
    static final class Picking {
        @Before
        static boolean anyPress(Inputs<Testbed.Mouse> mice) {
            boolean any = false;
            for (int seat = 0; seat < mice.seats(); seat++) {
                any |= presses(mice, seat);
            }
            return any;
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
                                changes.spawnFor(seat, new Grip(seat, Fix.ZERO)),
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

    static final class PickInSpace {
        @PerTick
        static void pick(
                Inputs<Testbed.Mouse> mice,
                Testbed.Choice choice,
                Space<Vec3> space,
                Lookup<Body3View> bodies,
                Lookup<Part3View> parts,
                Lookup<MaterialView> materials,
                Changes changes) {
            for (int seat = 0; seat < mice.seats(); seat++) {
                Hits<Vec3> hits = space.castRay(
                        choice.scene().eye(),
                        choice.scene().sight(mice.current(seat).at()).times(500),
                        presses(mice, seat) ? Collider.ALL : 0);
                Entity met = hits.isEmpty() ? Entity.NONE : hits.get(0).entity();
                Part3View part = parts.find(met);
                Entity entity = part == null ? met : part.body();
                Body3View body = bodies.find(entity);
                if (body != null) {
                    MaterialView material = materials.find(entity);
                    Vec3 at = hits.get(0).point();
                    Fix mass = Physics3.mass(body.shape(), material == null ? Material.DEFAULT : material.get())
                            .max(Fix.ONE);
                    changes.add(
                            changes.spawnFor(seat, new Grip(seat, hits.get(0).distance())),
                            Joint3.target(
                                    at,
                                    entity,
                                    body.turn().inverse().rotate(at.minus(body.at())),
                                    mass.times(STRENGTH)));
                }
            }
        }
    }

    private static boolean presses(Inputs<Testbed.Mouse> mice, int seat) {
        return mice.current(seat).held() && !mice.previous(seat).held();
    }
}
