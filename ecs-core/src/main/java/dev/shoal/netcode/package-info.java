/** What ecs-lockstep needs of a world beyond {@code runtime}: the outline of its schema, its result, and prediction on a thin client. */
@NullMarked
package dev.shoal.netcode;

import org.jspecify.annotations.NullMarked;
