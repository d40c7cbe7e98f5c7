package dev.shoal.physics.scene;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Reads the row of a body's character component. */
public final class CharacterRow {
    static final List<String> FIELDS = List.of("slopeLimit", "stepHeight", "footing.ground", "pushing");

    private static final int SLOPE_LIMIT = 1;
    private static final int STEP_HEIGHT = 2;
    private static final int GROUND = 3;
    private static final int PUSHING = 4;
    private static final int FOOT = 1 + FIELDS.size();

    /** A character presses on a body with at most so many times the body's mass. More would squeeze the body out at great speed. */
    private static final double MAX_WEIGHT_RATIO = 20;

    private static final double MAX_PUSH_RATIO = 3;

    private CharacterRow() {}

    /** Whether a body is a character that has ground and is not jumping off it. */
    public static boolean stands(Body body) {
        return body.character != null && ground(body) != 0 && body.upwardSpeed() <= 0;
    }

    /**
     * A standing character walks over what is flat or low enough, and only weighs on it.
     *
     * @param normalY of the normal that points towards the character
     * @param highestY of the points at which they touch
     */
    public static boolean isUnderfoot(Fixture walker, Fixture other, double normalY, double highestY) {
        long[] row = requireNonNull(walker.body.character);
        return row[PUSHING] != other.body.entity
                && (normalY >= StrictMath.cos(Words.value(row[SLOPE_LIMIT]))
                        || highestY - walker.box.lowY <= Words.value(row[STEP_HEIGHT]));
    }

    /** The mass with which a character weighs on its dynamic ground. It steps over a pebble without disturbing it. */
    public static double massOn(Body character, Body ground) {
        return ground.reach <= Words.value(requireNonNull(character.character)[STEP_HEIGHT])
                ? 0
                : Math.min(1 / character.inverseMass, MAX_WEIGHT_RATIO / ground.inverseMass);
    }

    /** The inverse mass with which any body meets another. A character has its own against one that comes flying. */
    static double inverseMassAgainst(Body body, Body other) {
        return body.character != null && 2 * body.speed() > other.speed()
                ? Math.max(body.inverseMass, other.inverseMass / MAX_PUSH_RATIO)
                : body.inverseMass;
    }

    public static long ground(Body body) {
        return requireNonNull(body.character)[GROUND];
    }

    /** A coordinate of the point on which it stands. */
    public static double foot(Body body, int axis) {
        return Words.value(requireNonNull(body.character)[FOOT + axis]);
    }
}
