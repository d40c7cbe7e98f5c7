/** What snapshots and rollbacks cost. */
@NullMarked
package dev.shoal.bench.rollback;

import org.jspecify.annotations.NullMarked;
