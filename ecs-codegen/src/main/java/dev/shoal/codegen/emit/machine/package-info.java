/** Writes the code of a state machine: its sheet's types, its state component and its systems. */
@NullMarked
package dev.shoal.codegen.emit.machine;

import org.jspecify.annotations.NullMarked;
