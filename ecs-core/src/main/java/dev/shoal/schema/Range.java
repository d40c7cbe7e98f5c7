package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds each number in a field. In an {@link Input}, a match then sends only the bits that it needs and no peer can give
 * more; the range must include zero. In a {@link Table}, a {@link Config} or a struct within one, a sheet with another
 * value does not bake.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Range {
    /** The least value, in whole units. */
    int min();

    /** The greatest value, in whole units. */
    int max();

    /** How many of a {@code Fix}'s 16 bits of fraction are sent. A match rounds to the nearest such value. */
    int fractionBits() default 16;
}
