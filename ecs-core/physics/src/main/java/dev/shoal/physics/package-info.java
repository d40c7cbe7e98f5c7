/** The components and values of physics that do not depend on the number of dimensions. Each component is optional. */
@Namespace("physics")
@NullMarked
package dev.shoal.physics;

import dev.shoal.schema.Namespace;
import org.jspecify.annotations.NullMarked;
