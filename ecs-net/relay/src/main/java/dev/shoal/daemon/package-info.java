/** The relay as a program: its flags, its health check and its metrics. */
@NullMarked
package dev.shoal.daemon;

import org.jspecify.annotations.NullMarked;
