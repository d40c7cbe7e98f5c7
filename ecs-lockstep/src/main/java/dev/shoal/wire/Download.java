package dev.shoal.wire;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Gathers the pieces of one transfer. It grows as they come, so a false size costs no memory. */
public final class Download {
    private final int id;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private boolean done;

    public Download(int id) {
        this.id = id;
    }

    public boolean wants(Message.Piece piece) {
        return piece.id() == id && !done;
    }

    /** Returns the whole if this was its last piece, or else null. */
    public byte @Nullable [] add(Message.Piece piece) {
        MalformedException.require(
                bytes.size() + piece.bytes().length <= piece.totalBytes(), "a piece passes the end of its transfer");
        bytes.writeBytes(piece.bytes());
        done = bytes.size() == piece.totalBytes();
        return done ? bytes.toByteArray() : null;
    }

    public int sizeBytes() {
        return bytes.size();
    }
}
