package dev.shoal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shoal.link.Token;
import java.security.MessageDigest;

/**
 * Who sends a hello.
 *
 * @param instance drawn for each match, so that it tells apart two that have one token
 * @param dial counts that match's connections, since the hello of an old one may arrive after a newer one's
 * @param password the room's, or nothing
 */
public record Caller(Token token, long instance, int dial, String name, String password) {
    public static final int MAX_TEXT_LENGTH = 64;
    private static final int MAX_TEXT_BYTES = 3 * MAX_TEXT_LENGTH;

    /** Takes a time that does not depend on where the passwords differ. */
    public boolean knows(String roomPassword) {
        return MessageDigest.isEqual(password.getBytes(UTF_8), roomPassword.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "Caller[" + name + "]";
    }

    WireOut write(WireOut out) {
        return out.raw(token.toBytes()).word(instance).number(dial).text(name).text(password);
    }

    static Caller read(WireIn in) {
        return new Caller(
                Token.of(in.raw(Token.SIZE_BYTES)),
                in.word(),
                in.upTo(Integer.MAX_VALUE),
                in.text(MAX_TEXT_BYTES),
                in.text(MAX_TEXT_BYTES));
    }
}
