/** Relations between entities, and children that follow their parents. Begin at {@link dev.shoal.hierarchy.Relations}. */
@NullMarked
package dev.shoal.hierarchy;

import org.jspecify.annotations.NullMarked;
