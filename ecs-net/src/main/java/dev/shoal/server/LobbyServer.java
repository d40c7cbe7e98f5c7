package dev.shoal.server;

import dev.shoal.directory.Directory;
import dev.shoal.message.Post;
import java.io.IOException;
import java.util.List;

/**
 * Logs players in, gives them seats on a fleet's relays, and carries their messages. It keeps no state of its own, so a fleet
 * may have any number. Its threads do not keep the JVM alive.
 */
public final class LobbyServer implements AutoCloseable {
    private final Lobby lobby;
    private final Directory.Subscription replies;
    private final Endpoint endpoint;
    private boolean closed;

    private LobbyServer(LobbyOptions options) throws IOException {
        options.server.requirePrivacy();
        lobby = new Lobby(options);
        replies = lobby.router.listen(lobby.address, lobby.exchange::complete);
        try {
            endpoint =
                    new Endpoint("shoal-lobby", options.server, 1, loops -> List.of(lobby.serveOn(loops.getFirst())));
        } catch (IOException | RuntimeException failure) {
            replies.close();
            throw failure;
        }
    }

    /** Returns once it listens. Throws if the port is taken, the certificate is unusable, or the directory is down. */
    public static LobbyServer start(LobbyOptions options) throws IOException {
        return new LobbyServer(options);
    }

    /** What players give to {@code LobbyClient.logIn}. */
    public String address() {
        return endpoint.address();
    }

    /** Sends the game's messages to any player or room of the fleet. */
    public Post post() {
        return lobby.exchange;
    }

    /** Matches go on, and clients keep dialling its address. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            endpoint.close();
            replies.close();
        }
    }
}
