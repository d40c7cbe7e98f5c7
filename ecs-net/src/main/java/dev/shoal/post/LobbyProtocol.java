package dev.shoal.post;

import dev.shoal.message.Request;
import dev.shoal.schema.Message;
import dev.shoal.schema.Struct;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a client and its lobby say. An empty text stands for none. {@code morePlayers} counts a client's local players after the first. */
public final class LobbyProtocol {
    private LobbyProtocol() {}

    @Message
    public record Done(boolean yes) {}

    @Message
    public record LogIn(String name, String secret) implements Request<LoggedIn> {}

    @Message
    public record LoggedIn(String player, String name) {}

    /** The same player has logged in on another connection. It is the only notice of Shoal's own that a lobby sends to a player. */
    @Message
    public record Replaced() {}

    @Message
    public record AskRegions() implements Request<Beacons> {}

    @Message
    public record Beacons(List<Beacon> all) {}

    /** A relay that a client pings to measure its latency to a region. */
    @Struct
    public record Beacon(String region, String address) {}

    @Message
    public record AskRooms(String mode) implements Request<Offers> {}

    @Message
    public record Offers(List<Offer> all) {}

    @Struct
    public record Offer(String room, String title, String region, int seats, int taken, boolean locked) {}

    @Message
    public record Create(String mode, int seats, String region, String title, String password, int morePlayers)
            implements Request<Placement> {}

    @Message
    public record Join(String room, String password, int morePlayers) implements Request<Placement> {}

    @Message
    public record Watch(String room, String password) implements Request<Placement> {}

    @Message
    public record QuickMatch(String mode, int seats, String region, String party, int partySize, int morePlayers)
            implements Request<Placement> {}

    /** For a seat that the player has. If its relay is dead, the room moves. */
    @Message
    public record Renew(String room) implements Request<Placement> {}

    /** The ticket is in Base64. */
    @Message
    public record Placement(String address, String ticket) {}

    @Message
    public record Leave(String room) implements Request<Done> {}

    @Message
    public record Say(String room, String text) implements Request<Done> {}

    /** From the lobby to the room, and from there to each player. */
    @Message
    public record Said(String room, String player, String name, String text) {}

    /** From a lobby to a room. */
    @Message
    public record AskAttendance() implements Request<Attendance> {}

    /** Has the latest player who came to each seat. */
    @Message
    public record Attendance(boolean begun, List<Presence> players) {
        public Optional<Presence> of(String player) {
            return players.stream()
                    .filter(presence -> presence.player.equals(player))
                    .min(Comparator.comparingLong(Presence::silentMillis));
        }
    }

    /** {@code left} tells that the player closed the match, and did not just lose the link. */
    @Struct
    public record Presence(String player, boolean connected, boolean left, long silentMillis) {}
}
