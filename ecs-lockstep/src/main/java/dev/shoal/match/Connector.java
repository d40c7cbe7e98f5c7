package dev.shoal.match;

import dev.shoal.bounds.Nanos;
import dev.shoal.link.ClientLink;
import dev.shoal.link.Dialer;
import org.jspecify.annotations.Nullable;

/** Keeps a link to the relay: it dials again when one fails or falls silent, with more patience each time. */
final class Connector {
    private static final long FIRST_SILENCE_NANOS = 4 * Nanos.SECOND;
    private static final long MAX_SILENCE_NANOS = Nanos.MINUTE;
    private static final long FIRST_REST_NANOS = 100 * Nanos.MILLISECOND;
    private static final long MAX_REST_NANOS = 5 * Nanos.SECOND;
    private static final long GIVE_UP_NANOS = 2 * Nanos.MINUTE;
    /** A link that lasts this long has proved itself. */
    private static final long STEADY_NANOS = 10 * Nanos.SECOND;

    private final Dialer dialer;
    private @Nullable ClientLink link;
    private long restNanos;
    private long nextRestNanos = FIRST_REST_NANOS;
    private long allowedSilenceNanos = FIRST_SILENCE_NANOS;
    private long silentNanos;
    private long unansweredNanos;
    private long ageNanos;

    Connector(Dialer dialer) {
        this.dialer = dialer;
    }

    @Nullable
    ClientLink link() {
        return link;
    }

    /** Returns a link that is new and needs a hello, or null. Time in which the game was frozen must not be counted. */
    @Nullable
    ClientLink elapse(long nanos) {
        unansweredNanos += nanos;
        silentNanos += nanos;
        ageNanos += nanos;
        restNanos -= nanos;
        if (link != null && silentNanos > allowedSilenceNanos) {
            allowedSilenceNanos = Math.min(MAX_SILENCE_NANOS, 2 * allowedSilenceNanos);
            hangUp();
        } else if (link != null && !link.isOpen()) {
            hangUp();
        }
        if (link != null || restNanos > 0) {
            return null;
        }
        link = dialer.dial();
        silentNanos = 0;
        ageNanos = 0;
        return link;
    }

    byte @Nullable [] poll() {
        byte[] message = link == null ? null : link.poll();
        if (message != null) {
            silentNanos = 0;
            unansweredNanos = 0;
            if (ageNanos > STEADY_NANOS) {
                allowedSilenceNanos = FIRST_SILENCE_NANOS;
                nextRestNanos = FIRST_REST_NANOS;
            }
        }
        return message;
    }

    boolean hasGivenUp() {
        return unansweredNanos > GIVE_UP_NANOS;
    }

    void hangUp() {
        if (link != null) {
            link.close();
            link = null;
            restNanos = nextRestNanos;
            nextRestNanos = Math.min(MAX_REST_NANOS, 2 * nextRestNanos);
        }
    }
}
