package dev.shoal.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RetryTokensTest {
    @Test
    void aTokenHoldsOnlyUnchangedForItsAddressItsRelayAndHalfAMinute() {
        AtomicLong clock = new AtomicLong(-5);
        RetryTokens tokens = new RetryTokens(clock::get);
        InetSocketAddress client = new InetSocketAddress(InetAddress.ofLiteral("192.0.2.1"), 5);
        ByteBuf token =
                Unpooled.wrappedBuffer(new byte[tokens.maxTokenLength()]).clear();
        tokens.writeToken(token, Unpooled.wrappedBuffer(new byte[] {7, 8, 9}), client);

        assertThat(ByteBufUtil.getBytes(token, tokens.validateToken(token, client), 3))
                .containsExactly(7, 8, 9);
        assertThat(tokens.validateToken(token, new InetSocketAddress(InetAddress.ofLiteral("192.0.2.2"), 5)))
                .isNegative();
        assertThat(new RetryTokens(clock::get).validateToken(token, client)).isNegative();
        assertThat(IntStream.range(0, token.readableBytes()))
                .allMatch(at -> tokens.validateToken(
                                Unpooled.wrappedBuffer(ByteBufUtil.getBytes(token))
                                        .setByte(at, ~token.getByte(at)),
                                client)
                        < 0);
        clock.addAndGet(31_000_000_000L);
        assertThat(tokens.validateToken(token, client)).isNegative();
    }
}
