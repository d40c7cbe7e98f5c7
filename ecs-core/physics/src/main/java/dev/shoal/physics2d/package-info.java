/** Rigid bodies, joints and characters in the plane. Begin at {@link dev.shoal.physics2d.Physics2}. */
@Namespace("physics")
@NullMarked
package dev.shoal.physics2d;

import dev.shoal.schema.Namespace;
import org.jspecify.annotations.NullMarked;
