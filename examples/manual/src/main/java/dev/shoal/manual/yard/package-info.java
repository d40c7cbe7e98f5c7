/** The example of docs/physics.md. */
@NullMarked
package dev.shoal.manual.yard;

import org.jspecify.annotations.NullMarked;
