package dev.shoal.levels.formats;

import dev.shoal.math.Vec3;
import java.util.List;

/** Takes a file's faces in their order. It may throw {@link IllegalArgumentException}, to which the reader adds the place. */
@FunctionalInterface
public interface Faces {
    /** The material is empty if the face has none. */
    void add(List<Vec3> corners, String material);
}
