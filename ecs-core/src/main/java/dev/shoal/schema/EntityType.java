package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A named set of components, one per field: the value that a spawn takes. An entity keeps its type, and the types
 * that this one extends, while it gains and loses components.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface EntityType {
    /** How many such entities to set memory aside for, up to 2^26. It limits nothing and changes no result. */
    int capacity() default 0;
}
