package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an {@code Entity} field of a component as a relation. The world keeps its reverse look-up, which {@code Relations} gives,
 * and never lets it name an entity that is gone.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Relation {
    /** What the destruction of the entity in the field does to the entity that has the field. */
    OnDestroy onDestroy() default OnDestroy.CLEAR;
}
