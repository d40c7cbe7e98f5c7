package dev.shoal.codegen.model;

import java.util.Locale;

/** The kinds of compile error. Each has a tag to search for, and an entry in docs/errors.md. */
public enum Mistake {
    DECLARATION,
    FIELD_TYPE,
    INACCESSIBLE,
    RESERVED_NAME,
    NAME_TAKEN,
    TOO_LARGE,
    SYSTEM_METHOD,
    PARAMETER,
    TAKEN_TWICE,
    FILTER,
    SHARED_WRITE,
    GAME,
    STATE_MACHINE,
    NOT_PROCESSED,
    NONDETERMINISTIC,
    UNPROVEN,
    GUARD_OFF,
    NOT_IN_LANES,
    STALE,
    INTERNAL;

    public String tag() {
        return "[shoal:" + name().toLowerCase(Locale.ROOT).replace('_', '-') + "]";
    }
}
