package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A group of systems, which a game or another group lists as it would list one system. Switching the group off stops them all.
 *
 * <p>The class may have a {@link Start} method and a {@link Before} method. The latter decides whether the group runs in a tick. If it
 * returns a {@code Tick}, or an {@code Optional} of one, the systems get that in place of the world's.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SystemGroup {
    /** Systems and groups, in the order in which they run. */
    Class<?>[] value();

    /** It runs only in every so many ticks, from 1 to 1,000,000. Its systems' {@code Tick.delta} is then as many times as long. */
    int every() default 1;

    /** It runs in the ticks whose number leaves this remainder when divided by {@link #every}. */
    int phase() default 0;

    /** Whether the signals and hooks of its systems wait through the ticks in which a group keeps them from running. */
    boolean keepsSignals() default false;
}
