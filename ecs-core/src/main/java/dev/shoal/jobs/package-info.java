/** Runs numbered tasks on several threads. It knows nothing of entities. */
@NullMarked
package dev.shoal.jobs;

import org.jspecify.annotations.NullMarked;
