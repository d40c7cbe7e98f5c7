package dev.shoal.trial;

import dev.shoal.relay.Membership;
import dev.shoal.wire.Ticket;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;

/** A relay's membership, as a test sets it. */
final class Standing implements Membership {
    static final KeyPair KEYS = newKeys();

    final String name;
    long nowMillis = 1_000_000;
    boolean leased = true;
    int latestEpoch;

    Standing(String name) {
        this.name = name;
    }

    static KeyPair newKeys() {
        try {
            return KeyPairGenerator.getInstance(Ticket.ALGORITHM).generateKeyPair();
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    Ticket ticket(String room, int epoch, int seat, int seats, int witnesses) {
        return new Ticket(
                room,
                epoch,
                name,
                List.of(seat),
                seats,
                "player " + seat,
                witnesses,
                1,
                nowMillis + 60_000,
                new SecureRandom().nextLong());
    }

    @Override
    public PublicKey ticketKey() {
        return KEYS.getPublic();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long nowMillis() {
        return nowMillis;
    }

    @Override
    public boolean holdsLease() {
        return leased;
    }

    @Override
    public boolean hasMoved(String room, int epoch) {
        return latestEpoch > epoch;
    }
}
