/** What the processor understands of a game's source, and the mistakes that it can name. */
@NullMarked
package dev.shoal.codegen.model;

import org.jspecify.annotations.NullMarked;
