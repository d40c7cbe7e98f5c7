package dev.shoal.machine;

import org.jspecify.annotations.Nullable;

/** A component that a state gives an entity, or takes from it. */
public interface Grant {
    /** The component's class. */
    Class<?> grantedType();

    /** Null if the entity is to lack the component. */
    @Nullable
    Object grantedValue();
}
