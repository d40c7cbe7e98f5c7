package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The {@link Event} that ends a match, and says how it came out. A game has at most one such record. The first that a system emits becomes
 * part of the state, and the match ends when its tick is confirmed.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Result {}
