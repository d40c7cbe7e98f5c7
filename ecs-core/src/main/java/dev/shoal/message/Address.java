package dev.shoal.message;

import java.util.Locale;

/** Whom a message is for, or from. The id of a player or a room has up to 64 characters. */
public record Address(Kind kind, String id) {
    /** The most characters in an id. */
    public static final int MAX_ID_LENGTH = 64;

    /** The lobby that a client is connected to. As a sender, any server. */
    public static final Address LOBBY = new Address(Kind.LOBBY, "");

    /** What stands at an address. */
    public enum Kind {
        /** A lobby, or any other server. */
        LOBBY,
        /** A player, at whichever lobby it is logged in. */
        PLAYER,
        /** A room, on whichever relay has it. */
        ROOM
    }

    /** Throws {@link IllegalArgumentException} for an id that is too long or has a control character. */
    public Address {
        if (id.length() > MAX_ID_LENGTH || id.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "An id has up to " + MAX_ID_LENGTH + " characters, and no control character");
        }
    }

    /** Takes the id that the lobby's authenticator gave. */
    public static Address player(String id) {
        return new Address(Kind.PLAYER, id);
    }

    /** Takes the name that the lobby gave the room. */
    public static Address room(String id) {
        return new Address(Kind.ROOM, id);
    }

    @Override
    public String toString() {
        return kind == Kind.LOBBY ? "the lobby" : kind.name().toLowerCase(Locale.ROOT) + " " + id;
    }
}
