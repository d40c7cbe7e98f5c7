/** Sockets: relay and lobby servers and their clients, over QUIC and WebSocket. */
module dev.shoal.net {
    requires transitive dev.shoal.lockstep;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.classes.quic;
    requires io.netty.codec.http;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.transport;
    requires io.netty.transport.classes.epoll;
    requires io.netty.transport.unix.common;
    requires org.bouncycastle.pkix;
    requires org.bouncycastle.provider;
    requires static lettuce.core;
    requires static org.jspecify;

    exports dev.shoal.client;
    exports dev.shoal.directory;
    exports dev.shoal.server;
}
