package dev.shoal.bench.physics;

import dev.shoal.math.Vec2;
import dev.shoal.world.World;

/** One library's copy of a blueprint, under a gravity of 10. */
interface Sandbox extends AutoCloseable {
    float STEP_SECONDS = 1 / 60f;

    /** What Box2D's manual advises. */
    int VELOCITY_ITERATIONS = 8;

    int POSITION_ITERATIONS = 3;

    record Pose(double x, double y, double turn) {
        Pose at(Vec2 local) {
            double alongX = local.x().toDouble();
            double alongY = local.y().toDouble();
            return new Pose(
                    x + alongX * Math.cos(turn) - alongY * Math.sin(turn),
                    y + alongX * Math.sin(turn) + alongY * Math.cos(turn),
                    turn);
        }

        double distance(Pose other) {
            return Math.hypot(x - other.x, y - other.y);
        }
    }

    /** Takes over a world that has not stepped. */
    static Sandbox of(String library, World world) {
        Blueprint blueprint = Blueprint.of(world);
        if (library.equals("shoal")) {
            return new ShoalSandbox(world, blueprint);
        }
        world.close();
        return switch (library) {
            case "box2d" -> new GdxSandbox(blueprint);
            case "jbox2d" -> new JBox2dSandbox(blueprint);
            case "dyn4j" -> new Dyn4jSandbox(blueprint);
            default -> throw new IllegalArgumentException("No physics library is called " + library);
        };
    }

    void step();

    Pose pose(int body);

    default void run(int steps) {
        for (int i = 0; i < steps; i++) {
            step();
        }
    }

    @Override
    default void close() {}
}
