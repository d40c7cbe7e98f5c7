package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** A string of any length, in a game's data: its UTF-8, eight bytes to a word, padded with 0xFF, which UTF-8 never has. */
public record StringType() implements HeapType {
    public static final int MAX_BYTES = 1 << 20;
    public static final StringType ANY = new StringType();

    private static final byte PADDING = (byte) 0xFF;

    @Override
    public FieldType element() {
        return Scalar.INT64;
    }

    /** Throws {@link IllegalArgumentException}, before any word, if the text is too long or is not valid Unicode. */
    public void write(String text, String field, LongConsumer out) {
        byte[] bytes = TextType.encode(text, MAX_BYTES, field);
        byte[] padded = Arrays.copyOf(bytes, Math.ceilDiv(bytes.length, Long.BYTES) * Long.BYTES);
        Arrays.fill(padded, bytes.length, padded.length, PADDING);
        out.accept(padded.length / Long.BYTES);
        for (ByteBuffer words = ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN); words.hasRemaining(); ) {
            out.accept(words.getLong());
        }
    }

    /** Reads so many words. */
    public String read(int count, LongSupplier in) {
        ByteBuffer padded = ByteBuffer.allocate(Long.BYTES * count).order(ByteOrder.LITTLE_ENDIAN);
        while (padded.hasRemaining()) {
            padded.putLong(in.getAsLong());
        }
        int length = padded.limit();
        while (length > 0 && padded.get(length - 1) == PADDING) {
            length--;
        }
        return new String(padded.array(), 0, length, StandardCharsets.UTF_8);
    }

    @Override
    public long foldInto(long hash) {
        return Hash.fold(hash, "string");
    }
}
