package dev.shoal.schema;

/** What happens to an entity when the target of its {@link Relation} is destroyed. */
public enum OnDestroy {
    /** Its field becomes {@code Entity.NONE}. */
    CLEAR,
    /** It is destroyed too. */
    DESTROY
}
