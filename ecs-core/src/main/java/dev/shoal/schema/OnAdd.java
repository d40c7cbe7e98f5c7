package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A system's method that runs, first in its system's turn, for each entity that has gained a component since the last
 * turn. It takes the component itself, as it was then, and may take the {@code Entity}. A restore never causes a call.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnAdd {}
