package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A record that travels outside the simulation: a notice, a reply, or a request if it implements {@code Request<Reply>}.
 * For the messages in a top-level class {@code Trade}, the processor writes {@code TradeMessages}, with their
 * {@code PROTOCOL} and a {@code Handler}. Fields match by name, so builds that differ in fields understand each other.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Message {}
