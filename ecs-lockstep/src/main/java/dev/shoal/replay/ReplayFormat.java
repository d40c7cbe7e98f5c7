package dev.shoal.replay;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/** What the writer and the reader of replays share. */
final class ReplayFormat {
    static final byte[] MAGIC = "SHOALREP".getBytes(StandardCharsets.US_ASCII);
    /** A match of the first revision is written in the first version, which the first release reads. */
    static final int VERSION = 2;

    static final int FIRST_VERSION = 1;
    static final int START_BYTES = MAGIC.length + Integer.BYTES;
    static final int MAX_BYTES = 1 << 30;
    static final int CRC_BYTES = Integer.BYTES;

    static final int HEADER = 1;
    static final int KEYFRAME = 2;
    static final int JUMP = 3;
    static final int TICK = 4;
    static final int CHECKED_TICK = 5;
    static final int END = 6;
    static final int START = 7;
    static final int RESULT = 8;

    private ReplayFormat() {}

    static byte[] crc(byte[] bytes, int from, int to) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, to - from);
        return littleEndian((int) crc.getValue());
    }

    static byte[] littleEndian(int value) {
        return ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(value)
                .array();
    }
}
