package dev.shoal.uplink;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.Link;
import dev.shoal.link.MatchResult;
import dev.shoal.wire.WireMessage;
import org.jspecify.annotations.Nullable;

/** Reports the result that a client has computed, and keeps the relay's word on it. */
public final class ResultOutbox {
    /** After so long without the relay's word, as after a tied vote, the client's own result counts. */
    private static final long PATIENCE_NANOS = 20 * Nanos.SECOND;

    /** A client that is sent no more frames, as after a desync, cannot reach the result's tick. */
    private static final long STANDSTILL_NANOS = 5 * Nanos.SECOND;

    private @Nullable MatchResult agreed;
    private long lastReached;
    private boolean sent;
    private long waitedNanos;

    /** Null until the relay has settled it. */
    public @Nullable MatchResult agreed() {
        return agreed;
    }

    public void agree(MatchResult result) {
        agreed = result;
    }

    /** The link or the world is new. */
    public void resume() {
        sent = false;
    }

    public void pump(Link link, @Nullable MatchResult own) {
        if (own != null && !sent) {
            sent = true;
            new WireMessage.Finished(own).sendTo(link);
        }
    }

    /** The result to tell the player, or null while there is none. {@code reached} is the last tick that the client has. */
    public @Nullable MatchResult settled(@Nullable MatchResult own, long reached, long nanos, boolean relayVotes) {
        waitedNanos = (own == null && agreed == null) || reached != lastReached ? 0 : waitedNanos + nanos;
        lastReached = reached;
        if (agreed != null) {
            return own != null || reached >= agreed.tick() || waitedNanos > STANDSTILL_NANOS ? agreed : null;
        }
        return !relayVotes || waitedNanos > PATIENCE_NANOS ? own : null;
    }
}
