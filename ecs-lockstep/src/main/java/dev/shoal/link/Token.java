package dev.shoal.link;

import java.security.MessageDigest;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The secret that holds a client's seats. Whoever has it can take them, so {@link #toString} hides it. */
public final class Token {
    /** The length of {@link #toBytes}. */
    public static final int SIZE_BYTES = 16;

    private final byte[] bytes;

    private Token(byte[] bytes) {
        this.bytes = bytes;
    }

    /** One that nobody can guess. */
    public static Token random() {
        byte[] bytes = new byte[SIZE_BYTES];
        new SecureRandom().nextBytes(bytes);
        return new Token(bytes);
    }

    /** Takes what {@link #toBytes} gave. */
    public static Token of(byte[] bytes) {
        if (bytes.length != SIZE_BYTES) {
            throw new IllegalArgumentException("A token has " + SIZE_BYTES + " bytes, not " + bytes.length);
        }
        return new Token(bytes.clone());
    }

    /** Keep these where only the player can read them, to come back after a crash. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Token token && MessageDigest.isEqual(bytes, token.bytes);
    }

    @Override
    public int hashCode() {
        return bytes[0];
    }

    @Override
    public String toString() {
        return "Token[secret]";
    }
}
