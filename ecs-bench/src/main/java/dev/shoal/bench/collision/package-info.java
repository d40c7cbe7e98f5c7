/** Contacts among moving shapes, beside dyn4j. */
@NullMarked
package dev.shoal.bench.collision;

import org.jspecify.annotations.NullMarked;
