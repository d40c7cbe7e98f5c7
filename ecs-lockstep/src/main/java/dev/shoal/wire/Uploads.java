package dev.shoal.wire;

import dev.shoal.bounds.Bucket;
import dev.shoal.link.Link;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** Large byte strings that go out in pieces, one string after another, no faster than the link takes them. */
public final class Uploads {
    public static final int BYTES_PER_SECOND = 4 << 20;
    private static final int PIECE_BYTES = 16 << 10;

    private final Deque<Upload> waiting = new ArrayDeque<>();
    private final Bucket rate = new Bucket(Limits.BULK_BACKLOG_BYTES, BYTES_PER_SECOND);

    private static final class Upload {
        final int id;
        final byte[] bytes;
        int sent;

        Upload(int id, byte[] bytes) {
            this.id = id;
            this.bytes = bytes;
        }
    }

    public void add(int id, byte[] bytes) {
        waiting.add(new Upload(id, bytes));
    }

    public boolean isSending(int id) {
        return waiting.stream().anyMatch(upload -> upload.id == id);
    }

    public long heldBytes() {
        long bytes = 0;
        for (Upload upload : waiting) {
            bytes += upload.bytes.length;
        }
        return bytes;
    }

    public void cancel(int id) {
        waiting.removeIf(upload -> upload.id == id);
    }

    public void pump(Link link, long now) {
        while (!waiting.isEmpty() && link.backlogBytes() < Limits.BULK_BACKLOG_BYTES && rate.take(PIECE_BYTES, now)) {
            Upload upload = waiting.getFirst();
            int end = Math.min(upload.bytes.length, upload.sent + PIECE_BYTES);
            new Message.Piece(upload.id, upload.bytes.length, Arrays.copyOfRange(upload.bytes, upload.sent, end))
                    .sendTo(link);
            upload.sent = end;
            if (end == upload.bytes.length) {
                waiting.removeFirst();
            }
        }
    }
}
