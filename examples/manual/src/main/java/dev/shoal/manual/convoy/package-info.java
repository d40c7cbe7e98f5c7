/** The examples of docs/structure.md. */
@NullMarked
package dev.shoal.manual.convoy;

import org.jspecify.annotations.NullMarked;
