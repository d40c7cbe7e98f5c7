package dev.shoal.runtime;

import dev.shoal.codec.WordBuffer;

/** Values in transit, as the streams that {@link dev.shoal.layout.FieldType} describes. */
public final class Words {
    final WordBuffer buffer;

    private Words(WordBuffer buffer) {
        this.buffer = buffer;
    }

    /** Each buffer keeps its one wrapper, so that a spawn allocates none. */
    static Words of(WordBuffer buffer) {
        if (buffer.wrapper instanceof Words words) {
            return words;
        }
        Words words = new Words(buffer);
        buffer.wrapper = words;
        return words;
    }

    public void put(long word) {
        buffer.put(word);
    }

    public void put(long first, long second, long third) {
        buffer.put(first, second, third);
    }

    public long next() {
        return buffer.next();
    }

    /** The zeros after a union's case. */
    public void pad(int count) {
        buffer.pad(count);
    }

    public void skip(int count) {
        buffer.skip(count);
    }
}
