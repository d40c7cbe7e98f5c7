package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A record of choices that hold for a whole match. Systems take it as a parameter. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Setup {
    /** Whether each seat has a value of its own. Systems then take {@code PerSeat<T>}. */
    boolean perSeat() default false;
}
