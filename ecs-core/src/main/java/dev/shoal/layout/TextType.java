package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** A string: its length in bytes, then its UTF-8, eight bytes to a cell, padded with zeros. */
public record TextType(int maxBytes) implements FieldType {
    /** Throws {@link IllegalArgumentException}, before any word, if the text does not fit or is not valid Unicode. */
    public void write(String text, String field, LongConsumer out) {
        byte[] bytes = encode(text, maxBytes, field);
        out.accept(bytes.length);
        ByteBuffer padded = ByteBuffer.wrap(Arrays.copyOf(bytes, Long.BYTES * (cells() - 1)))
                .order(ByteOrder.LITTLE_ENDIAN);
        while (padded.hasRemaining()) {
            out.accept(padded.getLong());
        }
    }

    public String read(LongSupplier in) {
        int length = Math.clamp(in.getAsLong(), 0, maxBytes);
        ByteBuffer padded = ByteBuffer.allocate(Long.BYTES * (cells() - 1)).order(ByteOrder.LITTLE_ENDIAN);
        while (padded.hasRemaining()) {
            padded.putLong(in.getAsLong());
        }
        return new String(padded.array(), 0, length, StandardCharsets.UTF_8);
    }

    @Override
    public long foldInto(long hash) {
        return Hash.fold(Hash.fold(hash, "text"), maxBytes);
    }

    static byte[] encode(String text, int maxBytes, String field) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > maxBytes) {
            throw new IllegalArgumentException(
                    field + " holds up to " + maxBytes + " bytes of UTF-8, not " + bytes.length);
        }
        if (!new String(bytes, StandardCharsets.UTF_8).equals(text)) {
            throw new IllegalArgumentException(field + " cannot hold half of a surrogate pair");
        }
        return bytes;
    }
}
