/** Turns a model into source files. */
@NullMarked
package dev.shoal.codegen.emit;

import org.jspecify.annotations.NullMarked;
