package dev.shoal.save;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Writes a save's body: each word as a zigzag varint. */
public final class Output implements LongConsumer {
    private static final int MAX_VARINT_BYTES = 10;

    private final OutputStream sink;
    private final byte[] buffer = new byte[1 << 13];
    private int size;
    private long total;

    Output(OutputStream sink) {
        this.sink = sink;
    }

    /** What is written, not deflated. */
    public static byte[] bytesOf(Consumer<Output> writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output out = new Output(bytes);
        writing.accept(out);
        out.finish();
        return bytes.toByteArray();
    }

    @Override
    public void accept(long word) {
        if (size + MAX_VARINT_BYTES > buffer.length) {
            finish();
        }
        long rest = (word << 1) ^ (word >> 63);
        for (; rest >>> 7 != 0; rest >>>= 7) {
            buffer[size++] = (byte) (rest | 0x80);
        }
        buffer[size++] = (byte) rest;
    }

    /** A length, then each UTF-16 unit. */
    public void name(String name) {
        accept(name.length());
        name.chars().forEach(this::accept);
    }

    /** Passes on what it holds, and returns the number of bytes so far. */
    long finish() {
        try {
            sink.write(buffer, 0, size);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        total += size;
        size = 0;
        return total;
    }
}
