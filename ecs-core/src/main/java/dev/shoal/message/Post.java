package dev.shoal.message;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Sends messages to wherever their addressee now is. Any thread may use it. Those for one address keep their order. */
public interface Post {
    /** How long {@link #ask(Address, Request)} waits. */
    Duration TIMEOUT = Duration.ofSeconds(10);

    /** Sends a notice, which arrives at most once. Throws {@link IllegalArgumentException} if the protocol cannot encode it. */
    void tell(Address to, Object notice);

    /** Sends a request. The future fails with a {@link MessageException}, after up to ten minutes. */
    <R> CompletableFuture<R> ask(Address to, Request<R> request, Duration timeout);

    /** As {@link #ask(Address, Request, Duration)}, with {@link #TIMEOUT}. */
    default <R> CompletableFuture<R> ask(Address to, Request<R> request) {
        return ask(to, request, TIMEOUT);
    }
}
