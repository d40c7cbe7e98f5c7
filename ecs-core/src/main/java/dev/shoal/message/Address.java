package dev.shoal.message;

import java.util.Locale;

/** Whom a message is for, or from. The id of a player or a room has up to 64 characters. */
public record Address(Kind kind, String id) {
    public static final int MAX_ID_LENGTH = 64;

    /** The lobby that a client is connected to. As a sender, any server. */
    public static final Address LOBBY = new Address(Kind.LOBBY, "");

    /** What stands at an address. */
    public enum Kind {
        LOBBY,
        PLAYER,
        ROOM
    }

    /** Throws {@link IllegalArgumentException} for an id that is too long or has a control character. */
    public Address {
        if (id.length() > MAX_ID_LENGTH || id.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "An id has up to " + MAX_ID_LENGTH + " characters, and no control character");
        }
    }

    public static Address player(String id) {
        return new Address(Kind.PLAYER, id);
    }

    public static Address room(String id) {
        return new Address(Kind.ROOM, id);
    }

    @Override
    public String toString() {
        return kind == Kind.LOBBY ? "the lobby" : kind.name().toLowerCase(Locale.ROOT) + " " + id;
    }
}
