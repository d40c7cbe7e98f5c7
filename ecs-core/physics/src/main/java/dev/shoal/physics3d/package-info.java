/** Rigid bodies, joints, characters and levels in space. Begin at {@link dev.shoal.physics3d.Physics3}. */
@Namespace("physics")
@NullMarked
package dev.shoal.physics3d;

import dev.shoal.schema.Namespace;
import org.jspecify.annotations.NullMarked;
