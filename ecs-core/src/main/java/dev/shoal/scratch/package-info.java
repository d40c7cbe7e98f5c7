/** Columns and the memory for their results, which is outside the snapshot and reused by every call. */
@NullMarked
package dev.shoal.scratch;

import org.jspecify.annotations.NullMarked;
