package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a {@code byte}, {@code short}, {@code int} or {@code long} field unsigned. Views widen it, to {@code int} or
 * {@code long}, and refuse a value that does not fit. The heap value keeps the declared type and holds the bits.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Unsigned {}
