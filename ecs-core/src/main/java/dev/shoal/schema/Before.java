package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A method that runs before its system's loop. It returns nothing; or {@code false} to skip the rest of the system;
 * or a record of constants that the rest takes as a parameter; or an {@code Optional} record, empty to skip.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Before {}
