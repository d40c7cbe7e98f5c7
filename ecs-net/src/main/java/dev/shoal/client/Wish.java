package dev.shoal.client;

import dev.shoal.bounds.Bounds;
import dev.shoal.wire.ProtocolLimits;
import dev.shoal.world.WorldOptions;

/** The kind of match that a player wants. Each {@code with} method returns a changed copy. */
public final class Wish {
    final String mode;
    final int seats;
    final String region;
    final String party;
    final int partySize;
    final int players;

    private Wish(String mode, int seats, String region, String party, int partySize, int players) {
        this.players = players;
        this.mode = mode;
        this.seats = seats;
        this.region = region;
        this.party = party;
        this.partySize = partySize;
    }

    /** Only players who name one mode meet, so put the game's version in it. It has up to 64 characters. */
    public static Wish of(String mode, int seats) {
        return new Wish(
                Bounds.text("A mode", mode, 0, 64),
                Bounds.inRange("seats", seats, 1, WorldOptions.MAX_SEATS),
                "",
                "",
                1,
                1);
    }

    /** By default it is the one with the shortest measured round trip. */
    public Wish withRegion(String name) {
        return new Wish(mode, seats, Bounds.text("A region", name, 1, 64), party, partySize, players);
    }

    /** For up to 8 players at this machine, who get their seats on one ticket. Give the match's options as many. A party's size counts them all. */
    public Wish withPlayers(int count) {
        return new Wish(
                mode,
                seats,
                region,
                party,
                partySize,
                Bounds.inRange("players", count, 1, Math.min(seats, ProtocolLimits.PLAYERS_PER_CONNECTION)));
    }

    /**
     * For a quick match: those who give one secret code get seats in one room, in the region of the first to ask. The seats
     * are kept for a minute.
     */
    public Wish withParty(String code, int size) {
        return new Wish(
                mode,
                seats,
                region,
                Bounds.text("A party's code", code, 1, 64),
                Bounds.inRange("The size of a party", size, 1, seats),
                players);
    }
}
