package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes an {@link Each} method take its entities in the order of a field, as it is when the loop begins. Ties go by entity. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface SortedBy {
    /** The component, which the loop's entities must then have. */
    Class<?> component();

    /** A number, a boolean, an enum or an entity within it, such as {@code "speed"} or {@code "at.y"}. */
    String field();

    /** Whether the greatest comes first. */
    boolean descending() default false;
}
