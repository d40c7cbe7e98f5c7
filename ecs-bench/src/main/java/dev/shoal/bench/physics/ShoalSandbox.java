package dev.shoal.bench.physics;

import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.world.World;

/** The testbed itself. */
record ShoalSandbox(World world, Blueprint blueprint) implements Sandbox {
    @Override
    public void step() {
        world.step();
    }

    @Override
    public Pose pose(int index) {
        Blueprint.Piece piece = blueprint.bodies().get(index);
        Body2 body = piece.isStatic()
                ? piece.body()
                : Body2View.of(world, piece.entity()).get();
        return new Pose(
                body.at().x().toDouble(), body.at().y().toDouble(), body.turn().toDouble());
    }

    @Override
    public void close() {
        world.close();
    }
}
