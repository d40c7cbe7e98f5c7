/** What drawing code reads: a match's states between two ticks, and the objects and events that follow them. */
@NullMarked
package dev.shoal.view;

import org.jspecify.annotations.NullMarked;
