/** The processor's entry point, which takes each source element through read, check and emit in the right round. */
@NullMarked
package dev.shoal.codegen;

import org.jspecify.annotations.NullMarked;
