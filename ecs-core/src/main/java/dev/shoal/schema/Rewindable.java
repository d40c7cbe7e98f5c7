package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component with a {@code Collider} whose past places the world keeps, so that {@code Hindsight} can show it where a thin client saw it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Rewindable {
    /** How far back they are kept, from 1 to 2,000. A seat that lags more is taken to lag this much. */
    int millis() default 500;
}
