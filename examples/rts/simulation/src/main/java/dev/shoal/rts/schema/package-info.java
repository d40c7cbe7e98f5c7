/** The RTS's declarations. */
@NullMarked
package dev.shoal.rts.schema;

import org.jspecify.annotations.NullMarked;
