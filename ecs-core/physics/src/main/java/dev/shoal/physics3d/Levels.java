package dev.shoal.physics3d;

import dev.shoal.extension.Provided;

/** A system's parameter that gives the world's levels, as for the material under a foot. */
@Provided(by = Physics3.class)
public interface Levels {
    /** The level whose asset has this name. Throws {@link IllegalArgumentException} if the world's options have no such asset. */
    Level get(String asset);
}
