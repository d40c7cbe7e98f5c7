package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The value that a field gets from a save that lacks the field, in place of zero. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface InOldSaves {
    /**
     * A number, {@code true}, a text, an enum constant, a union case without fields, or a row's key. A vector takes one for each axis,
     * and a collection or an array one for each element. A struct takes none: mark its own fields.
     */
    String[] value();
}
