/** Runs the state machines that sheets describe. Generated code and the baker call it; a game reads only the two structs. */
@NullMarked
package dev.shoal.machine;

import org.jspecify.annotations.NullMarked;
