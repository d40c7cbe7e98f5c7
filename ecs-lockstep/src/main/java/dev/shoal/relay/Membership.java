package dev.shoal.relay;

import java.security.PublicKey;
import org.jspecify.annotations.Nullable;

/**
 * A relay's standing in a fleet. ecs-net provides it: see {@code ServerOptions.withFleet}. The relay asks on its own thread,
 * so no method may block.
 */
public interface Membership {
    /** The Ed25519 key that verifies the lobbies' tickets. */
    PublicKey ticketKey();

    /** What tickets call this relay. It is new at each start, since a relay forgets which tickets were used. */
    String name();

    /** Since 1970, as the lobbies count it. */
    long nowMillis();

    /** Whether no lobby can take it for dead. While one can, a room runs only with at least half of its players. */
    boolean holdsLease();

    /** Whether a room is known to have a later epoch. */
    boolean hasMoved(String room, int epoch);

    /** What the lobby has fixed for a room, or null while that is being looked up. The relay asks again until it has it. */
    default @Nullable RoomTerms terms(String room) {
        return null;
    }
}
