/** Turns the compiler's elements into the model. What it cannot understand, it reports and leaves out. */
@NullMarked
package dev.shoal.codegen.read;

import org.jspecify.annotations.NullMarked;
