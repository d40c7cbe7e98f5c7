/**
 * Off-heap state. All of it is kept in {@link dev.shoal.storage.Store}s, so one mechanism saves, restores and hashes
 * tables, the entity index and everything else.
 */
@NullMarked
package dev.shoal.storage;

import org.jspecify.annotations.NullMarked;
