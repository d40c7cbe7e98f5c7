/** One ball that moves. */
@NullMarked
package dev.shoal.hello;

import org.jspecify.annotations.NullMarked;
