package dev.shoal.client;

import static dev.shoal.transport.Loops.after;
import static dev.shoal.transport.Loops.detach;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.LinkFailure;
import dev.shoal.transport.ChannelLink;
import io.netty.channel.Channel;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries the transports, each after a head start for the one before, and keeps the first that connects. */
final class Race {
    private static final long HEAD_START_NANOS = Nanos.SECOND;

    private final Route route;
    private final Deque<Transport> waiting;
    private final Map<Transport, Channel> running = new EnumMap<>(Transport.class);
    private final Set<Transport> failed = EnumSet.noneOf(Transport.class);
    private final Consumer<ChannelLink> won;
    private final Runnable lost;
    private boolean over;
    private volatile @Nullable LinkFailure failure;

    Race(Route route, Consumer<ChannelLink> won, Runnable lost) {
        this.route = route;
        this.waiting = new ArrayDeque<>(route.transports);
        this.won = won;
        this.lost = lost;
    }

    void begin() {
        try {
            startNext(route.resolve());
        } catch (UnknownHostException unknown) {
            failure = Trust.explain(unknown);
            lost.run();
        }
    }

    /** Any thread may ask. */
    @Nullable
    LinkFailure failure() {
        return failure;
    }

    void cancel() {
        over = true;
        running.values().forEach(socket -> detach(socket.close()));
        running.clear();
    }

    private void startNext(InetSocketAddress relay) {
        Transport transport = waiting.poll();
        if (!over && transport != null) {
            running.put(
                    transport,
                    route.open(
                            transport,
                            relay,
                            link -> win(transport, link),
                            cause -> route.loop.execute(() -> fail(transport, cause, relay))));
            after(route.loop, HEAD_START_NANOS, () -> startNext(relay));
        }
    }

    private void win(Transport transport, ChannelLink link) {
        if (!over) {
            running.remove(transport);
            cancel();
            failure = null;
            route.answered(transport);
            won.accept(link);
        }
    }

    private void fail(Transport transport, Throwable cause, InetSocketAddress relay) {
        if (over || !failed.add(transport)) {
            return;
        }
        LinkFailure earlier = failure;
        LinkFailure explained = Trust.explain(cause);
        failure = earlier != null && earlier.untrusted() && !explained.untrusted() ? earlier : explained;
        startNext(relay);
        if (failed.size() == route.transports.size()) {
            cancel();
            lost.run();
        }
    }
}
