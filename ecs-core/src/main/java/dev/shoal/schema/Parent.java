package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the {@link Relation} from a child to its parent. A game has at most one such field. No entity may be its own ancestor.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Parent {
    /** What the parent's destruction does to the child. */
    OnDestroy onDestroy() default OnDestroy.DESTROY;
}
