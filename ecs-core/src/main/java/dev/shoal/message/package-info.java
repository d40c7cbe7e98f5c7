/** What code that is generated for {@code @Message} records shares with ecs-net, which carries them. */
@NullMarked
package dev.shoal.message;

import org.jspecify.annotations.NullMarked;
