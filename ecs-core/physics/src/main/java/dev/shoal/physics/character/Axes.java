package dev.shoal.physics.character;

import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;

/** Converts a space's vectors to three dimensions and back. */
public interface Axes<V> {
    Axes<Vec2> FLAT = new Axes<>() {
        @Override
        public Vec3 lift(Vec2 vector) {
            return new Vec3(vector.rawX(), vector.rawY(), 0);
        }

        @Override
        public Vec2 lower(Vec3 vector) {
            return new Vec2(vector.rawX(), vector.rawY());
        }
    };

    Axes<Vec3> SOLID = new Axes<>() {
        @Override
        public Vec3 lift(Vec3 vector) {
            return vector;
        }

        @Override
        public Vec3 lower(Vec3 vector) {
            return vector;
        }
    };

    Vec3 lift(V vector);

    V lower(Vec3 vector);
}
