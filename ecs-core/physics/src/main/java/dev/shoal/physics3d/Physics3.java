package dev.shoal.physics3d;

import dev.shoal.collision.Shape3;
import dev.shoal.extension.Extension;
import dev.shoal.extension.Host;
import dev.shoal.math.Fix;
import dev.shoal.physics.Material;
import dev.shoal.physics.step.Stepper;
import dev.shoal.physics3d.geometry.Convex;
import dev.shoal.physics3d.geometry.Moments;
import dev.shoal.physics3d.math.Vector;
import dev.shoal.physics3d.model.Forms;
import dev.shoal.schema.SystemGroup;
import java.util.function.Supplier;

/** Physics in space. A game lists this class among its extensions, and {@link Step} among its systems. */
public final class Physics3 implements Extension {
    /** Each world makes its own. */
    public Physics3() {}

    /** Moves all bodies and then all characters by one tick. */
    @SystemGroup({Compounds.Watch.class, Compounds.Split.class, Bodies.class, Characters.class})
    @SuppressWarnings("exports") // Only the processor reads the list.
    public static final class Step {
        private Step() {}
    }

    /** In place of {@link Step}, for a game that has characters and no rigid bodies. It needs the extension only for hulls and meshes. */
    @SystemGroup({Compounds.Watch.class, Compounds.Split.class, Characters.class})
    @SuppressWarnings("exports")
    public static final class CharactersOnly {
        private CharactersOnly() {}
    }

    /** The mass of a shape. That of a body is the sum over its shapes. */
    public static Fix mass(Shape3 shape, Material material) {
        Convex convex = new Convex();
        convex.setBox(new Vector().set(shape.halfSize()));
        convex.radius = shape.radius().toDouble();
        return mass(convex, material);
    }

    /** The mass of a hull that is not rounded. */
    public static Fix mass(Hull3 hull, Material material) {
        return hull.count() == 0 ? Fix.ZERO : mass(Forms.hull(hull.points()), material);
    }

    @Override
    public String name() {
        return "physics3";
    }

    @Override
    public void install(Host host) {
        Stepper.State state = Stepper.State.declare(host);
        Supplier<Simulation> simulation = host.cache(charge -> new Simulation(host, state, charge));
        host.provide(Solver.class, _ -> simulation::get);
        Simulation.reshape(host);
        Drawing.declare(host);
    }

    private static Fix mass(Convex convex, Material material) {
        Moments moments = new Moments();
        moments.measure(convex);
        return Fix.nearest(moments.volume * material.density().toDouble());
    }
}
