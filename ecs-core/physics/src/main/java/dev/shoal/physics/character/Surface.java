package dev.shoal.physics.character;

import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;

/**
 * What a character's shape has met.
 *
 * @param stop where the shape's origin is when it touches
 */
public record Surface(Entity entity, Vec3 point, Vec3 normal, Vec3 stop, boolean oneWay) {
    Surface withNormal(Vec3 other) {
        return new Surface(entity, point, other, stop, oneWay);
    }
}
