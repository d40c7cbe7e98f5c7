package dev.shoal.world;

/**
 * One field in which two states differ. Values are printed as JSON, and are {@code "absent"} without the quotes where
 * one state lacks them.
 *
 * @param entity {@link Entity#NONE} for a singleton or for the world's own state
 * @param field such as {@code Health.points} or {@code Bag.items[2]}
 */
public record Difference(Entity entity, String field, String left, String right) {
    @Override
    public String toString() {
        return (entity.isNone() ? "" : entity + " ") + field + ": " + left + " against " + right;
    }
}
