package dev.shoal.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells the processor what a generated view stands for, also when the view comes from a jar. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ViewOf {
    Class<?> value();

    boolean writes() default false;

    boolean columns() default false;
}
