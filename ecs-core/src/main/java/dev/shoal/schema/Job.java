package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A system's method that runs for each matching entity, or for each chunk when it takes columns, on any thread. It
 * writes only its own entity, and may not look up or query a component that it writes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Job {
    /** Whether it may, must or must not run in SIMD lanes. */
    Simd simd() default Simd.AUTO;
}
