package dev.shoal.physics2d.model;

import static java.util.Objects.requireNonNull;

import dev.shoal.physics.scene.Words;
import java.util.List;

/** Reads the row of a body's character component. */
public final class CharacterRow {
    /** The fields of a row. */
    public static final List<String> FIELDS =
            List.of("slopeLimit", "stepHeight", "footing.ground", "footing.point.x", "footing.point.y", "pushing");

    private CharacterRow() {}

    /** Whether a body is a character that has ground and is not jumping off it. */
    public static boolean stands(FlatBody body) {
        return body.character != null && ground(body) != 0 && body.velocityY <= 0;
    }

    public static double slopeLimit(FlatBody body) {
        return Words.value(requireNonNull(body.character)[1]);
    }

    public static double stepHeight(FlatBody body) {
        return Words.value(requireNonNull(body.character)[2]);
    }

    public static long ground(FlatBody body) {
        return requireNonNull(body.character)[3];
    }

    public static double footX(FlatBody body) {
        return Words.value(requireNonNull(body.character)[4]);
    }

    public static double footY(FlatBody body) {
        return Words.value(requireNonNull(body.character)[5]);
    }

    public static long pushing(FlatBody body) {
        return requireNonNull(body.character)[6];
    }
}
