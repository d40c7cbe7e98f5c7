package dev.shoal.layout;

/** What a declaration declares. */
public enum Kind {
    COMPONENT,
    ENTITY_TYPE,
    SINGLETON,
    STRUCT,
    INPUT,
    EVENT,
    SETUP,
    SEAT_SETUP,
    CONFIG
}
