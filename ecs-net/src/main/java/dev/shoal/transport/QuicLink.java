package dev.shoal.transport;

import static dev.shoal.transport.Loops.detach;
import static dev.shoal.transport.Loops.whenClosed;
import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicDatagramExtensionEvent;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** QUIC's datagrams, and one stream that the client opens. On that, three bytes before each message give its length. */
public final class QuicLink extends ChannelLink {
    public static final String PROTOCOL = "shoal";

    private static final int LENGTH_BYTES = 3;
    private static final int WINDOW_BYTES = 1 << 20;
    private static final int IDLE_SECONDS = 30;

    /** Every packet has one, and Netty's 20 bytes are more than an input takes. */
    private static final int CONNECTION_ID_BYTES = 8;

    /** What every path that QUIC works on must carry, and less than the 2,048 bytes that Netty reads. */
    private static final int PACKET_BYTES = 1200;

    private static final int DATAGRAM_BYTES = 1100;

    /** Past it, Netty drops datagrams: newer ones will repeat what they hold. */
    private static final int DATAGRAMS_QUEUED = 16;

    private final Consumer<Throwable> failures;
    private @Nullable QuicStreamChannel stream;
    private volatile int datagramBytes;

    private QuicLink(Channel connection, Consumer<Throwable> failures) {
        super(connection);
        this.failures = failures;
    }

    public static <B extends QuicCodecBuilder<B>> B configure(B codec) {
        return codec.maxIdleTimeout(IDLE_SECONDS, TimeUnit.SECONDS)
                .maxSendUdpPayloadSize(PACKET_BYTES)
                .localConnectionIdLength(CONNECTION_ID_BYTES)
                .initialMaxData(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalLocal(WINDOW_BYTES)
                .initialMaxStreamDataBidirectionalRemote(WINDOW_BYTES)
                .datagram(DATAGRAMS_QUEUED, DATAGRAMS_QUEUED);
    }

    /** Takes over a connection before its handshake. */
    public static QuicLink attach(Channel connection, Consumer<Throwable> failures) {
        QuicLink link = new QuicLink(connection, failures);
        connection.pipeline().addLast(link.new Reader(true));
        return link;
    }

    /** Returns false, and closes the connection, if it has had its stream. */
    public boolean use(QuicStreamChannel opened) {
        if (stream != null) {
            detach(connection.close());
            return false;
        }
        stream = opened;
        opened.config().setAllowHalfClosure(false);
        opened.pipeline()
                .addLast(
                        new LengthFieldBasedFrameDecoder(
                                MAX_MESSAGE_BYTES + LENGTH_BYTES, 0, LENGTH_BYTES, 0, LENGTH_BYTES),
                        new Reader(false));
        whenClosed(opened, () -> detach(connection.close()));
        return true;
    }

    @Override
    public int datagramBytes() {
        return datagramBytes;
    }

    @Override
    ChannelFuture write(byte[] message) {
        return requireNonNull(stream)
                .writeAndFlush(connection
                        .alloc()
                        .directBuffer(LENGTH_BYTES + message.length)
                        .writeMedium(message.length)
                        .writeBytes(message));
    }

    @Override
    ChannelFuture writeEnd() {
        return stream == null ? connection.close() : stream.shutdownOutput();
    }

    private final class Reader extends SimpleChannelInboundHandler<ByteBuf> {
        private final boolean datagrams;

        Reader(boolean datagrams) {
            super(ByteBuf.class);
            this.datagrams = datagrams;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf content) {
            deliver(content, datagrams);
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof QuicDatagramExtensionEvent offer && offer.maxLength() >= DATAGRAM_BYTES) {
                datagramBytes = DATAGRAM_BYTES;
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            if (failure instanceof TooLongFrameException) {
                refuse(TOO_LONG);
            } else {
                failures.accept(failure);
                // Netty is still using the native connection that a close would free.
                connection.eventLoop().execute(() -> detach(connection.close()));
            }
        }
    }
}
