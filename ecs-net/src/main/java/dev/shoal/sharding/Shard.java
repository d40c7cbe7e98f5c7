package dev.shoal.sharding;

import dev.shoal.relay.Relay;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/** A relay, and the executor that alone may use it. */
final class Shard {
    final Relay relay;
    final Executor executor;

    /** Whether a call of the relay's {@code advance} waits or runs. */
    final AtomicBoolean advancing = new AtomicBoolean();

    /** The connections that lead here. It changes only under the lock of the shard's entry in its map. */
    int users;

    Shard(Relay relay, Executor executor) {
        this.relay = relay;
        this.executor = executor;
    }
}
