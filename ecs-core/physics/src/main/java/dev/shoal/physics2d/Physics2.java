package dev.shoal.physics2d;

import dev.shoal.collision.Shape2;
import dev.shoal.extension.Extension;
import dev.shoal.extension.Host;
import dev.shoal.math.Fix;
import dev.shoal.physics.Material;
import dev.shoal.physics.step.Stepper;
import dev.shoal.physics2d.geometry.Hull;
import dev.shoal.physics2d.geometry.Moments;
import dev.shoal.schema.SystemGroup;
import java.util.function.Supplier;

/** Physics in the plane. A game lists this class among its extensions, and {@link Step} among its systems. */
public final class Physics2 implements Extension {
    /** Each world makes its own. */
    public Physics2() {}

    /** Moves all bodies and then all characters by one tick. */
    @SystemGroup({Compounds.Watch.class, Compounds.Split.class, Bodies.class, Characters.class})
    @SuppressWarnings("exports") // Only the processor reads the list.
    public static final class Step {
        private Step() {}
    }

    /** In place of {@link Step}, for a game that has characters and no rigid bodies. It does not need the extension. */
    @SystemGroup({Compounds.Watch.class, Compounds.Split.class, Characters.class})
    @SuppressWarnings("exports")
    public static final class CharactersOnly {
        private CharactersOnly() {}
    }

    /** The mass of a shape. That of a body is the sum over its shapes. */
    public static Fix mass(Shape2 shape, Material material) {
        Hull hull = new Hull();
        hull.read(
                new long[] {
                    shape.count(),
                    shape.rawRadius(),
                    shape.c0(),
                    shape.c1(),
                    shape.c2(),
                    shape.c3(),
                    shape.c4(),
                    shape.c5(),
                    shape.c6(),
                    shape.c7()
                },
                0);
        Moments moments = new Moments();
        moments.measure(hull);
        return Fix.nearest(moments.area * material.density().toDouble());
    }

    @Override
    public String name() {
        return "physics2";
    }

    @Override
    public void install(Host host) {
        Stepper.State state = Stepper.State.declare(host);
        Supplier<Simulation> simulation = host.cache(charge -> new Simulation(host, state, charge));
        host.provide(Solver.class, _ -> simulation::get);
        host.layer("bodies", Drawing::drawBodies);
        host.layer("contacts", Drawing::drawContacts);
        host.layer("joints", Drawing::drawJoints);
    }
}
