package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Bounds a field: an array's elements, a {@code BitSet}'s bits, a {@code String}'s bytes in UTF-8, or a {@code Grid}'s
 * width and height.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Length {
    /** One length, or a grid's width and height. */
    int[] value();
}
