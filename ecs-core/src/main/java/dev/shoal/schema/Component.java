package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Data on an entity: a record, or a plain class that may extend another. With no fields it is a tag and costs no bytes.
 * For {@code Position} the processor writes {@code PositionView} and {@code PositionMut}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Component {}
