package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds each number in a field of an {@link Input}, so that a match sends only the bits that it needs and no peer can
 * give more. The range must include zero.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Range {
    int min();

    int max();

    /** How many of a {@code Fix}'s 16 bits of fraction are sent. A match rounds to the nearest such value. */
    int fractionBits() default 16;
}
