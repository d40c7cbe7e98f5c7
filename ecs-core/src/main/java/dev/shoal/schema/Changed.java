package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a loop to the entities in which one of these components has another value than at the end of this system's last turn.
 * An entity must have all of them, and one that has gained a component since then counts as changed.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Changed {
    /** Components that are not {@link Sparse}. */
    Class<?>[] value();
}
