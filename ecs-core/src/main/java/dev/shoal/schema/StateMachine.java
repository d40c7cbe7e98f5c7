package dev.shoal.schema;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class of {@link Condition}s and {@link Action}s, from which a sheet builds a state machine. For a class {@code Moves} the
 * processor generates the table {@code MovesSheet.Moves}, the component {@code MovesState} and the group {@code MovesMachine}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface StateMachine {
    /** The components that a state may give an entity, or take from it. They are records. */
    Class<?>[] components() default {};
}
