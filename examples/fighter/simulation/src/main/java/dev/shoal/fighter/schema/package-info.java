/** The fighter's declarations. */
@NullMarked
package dev.shoal.fighter.schema;

import org.jspecify.annotations.NullMarked;
