package dev.shoal.layout;

/** What a declaration declares. */
public enum Kind {
    COMPONENT,
    ENTITY_TYPE,
    SINGLETON,
    STRUCT,
    INPUT,
    COMMAND,
    EVENT,
    SIGNAL,
    SETUP,
    SEAT_SETUP,
    CONFIG,
    TABLE,
    MESSAGE
}
