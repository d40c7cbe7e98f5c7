package dev.shoal.bench.physics3;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;

/** One library's copy of a scene, under a gravity of 10 and on one thread. Each has its own default for iterations. */
interface Engine extends AutoCloseable {
    float STEP_SECONDS = 1 / 60f;

    /** Takes over a world that has not stepped. */
    static Engine of(String library, World world) {
        List<Model> models = Model.of(world);
        if (library.equals("shoal")) {
            return new Shoal(world, models);
        }
        world.close();
        return switch (library) {
            case "jolt" -> new JoltEngine(models);
            case "bullet" -> new BulletEngine(models);
            case "ode4j" -> new OdeEngine(models);
            default -> throw new IllegalArgumentException("No physics library is called " + library);
        };
    }

    /** Loads a native library from the class path. */
    @SuppressWarnings("restricted")
    static void load(String resource) {
        try (InputStream in = Objects.requireNonNull(Engine.class.getResourceAsStream(resource), resource)) {
            Path file = Files.createTempFile("peer", ".so");
            Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
            Files.delete(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Vec3 point(double x, double y, double z) {
        return Vec3.of(Fix.nearest(x), Fix.nearest(y), Fix.nearest(z));
    }

    void step();

    Vec3 position(int body);

    default void run(int steps) {
        for (int i = 0; i < steps; i++) {
            step();
        }
    }

    @Override
    default void close() {}

    /** The testbed itself. */
    record Shoal(World world, List<Model> models) implements Engine {
        @Override
        public void step() {
            world.step();
        }

        @Override
        public Vec3 position(int body) {
            return models.get(body).isStatic()
                    ? models.get(body).body().at()
                    : Body3View.of(world, models.get(body).entity()).at();
        }

        @Override
        public void close() {
            world.close();
        }
    }
}
