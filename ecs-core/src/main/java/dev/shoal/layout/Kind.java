package dev.shoal.layout;

/** What a declaration declares. */
public enum Kind {
    COMPONENT,
    ENTITY_TYPE,
    SINGLETON,
    STRUCT,
    INPUT,
    EVENT,
    SIGNAL,
    SETUP,
    SEAT_SETUP,
    CONFIG
}
