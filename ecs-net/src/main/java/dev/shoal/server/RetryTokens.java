package dev.shoal.server;

import dev.shoal.bounds.Nanos;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.LongSupplier;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * QUIC's address validation by Retry tokens (RFC 9000, section 8.1): a client must show that it receives packets at its
 * address before the relay keeps any state for it. Netty's own tokens are not used, since anyone can forge them.
 *
 * <p>A token has three parts: its time of issue, an HMAC, and the connection id. The HMAC covers the time, the client's
 * address and the connection id.
 */
final class RetryTokens implements QuicTokenHandler {
    private static final String ALGORITHM = "HmacSHA256";
    private static final long LIFE_NANOS = 30 * Nanos.SECOND;
    private static final int MAC_BYTES = 32;
    private static final int ID_OFFSET = Long.BYTES + MAC_BYTES;
    private static final int MAX_ID_BYTES = 20;
    private static final int INVALID = -1;

    private final LongSupplier clock;
    private final long origin;
    private final Mac mac;

    RetryTokens(LongSupplier clock) {
        this.clock = clock;
        origin = clock.getAsLong();
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(KeyGenerator.getInstance(ALGORITHM).generateKey());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress address) {
        long now = clock.getAsLong() - origin;
        byte[] id = ByteBufUtil.getBytes(connectionId);
        out.writeLong(now).writeBytes(sign(now, address, id)).writeBytes(id);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress address) {
        byte[] bytes = ByteBufUtil.getBytes(token);
        if (bytes.length < ID_OFFSET || bytes.length > maxTokenLength()) {
            return INVALID;
        }
        long issued = ByteBuffer.wrap(bytes).getLong();
        boolean genuine = MessageDigest.isEqual(
                Arrays.copyOfRange(bytes, Long.BYTES, ID_OFFSET),
                sign(issued, address, Arrays.copyOfRange(bytes, ID_OFFSET, bytes.length)));
        return genuine && clock.getAsLong() - origin - issued <= LIFE_NANOS ? ID_OFFSET : INVALID;
    }

    @Override
    public int maxTokenLength() {
        return ID_OFFSET + MAX_ID_BYTES;
    }

    private synchronized byte[] sign(long time, InetSocketAddress address, byte[] id) {
        byte[] host = address.getAddress().getAddress();
        mac.update(ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
                .putLong(time)
                .putInt(address.getPort())
                .putInt(host.length)
                .flip());
        mac.update(host);
        return mac.doFinal(id);
    }
}
