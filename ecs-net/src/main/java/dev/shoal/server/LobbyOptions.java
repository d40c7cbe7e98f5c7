package dev.shoal.server;

import static java.util.Objects.requireNonNull;

import dev.shoal.bounds.Bounds;
import dev.shoal.directory.Directory;
import dev.shoal.message.Handler;
import dev.shoal.message.Protocol;
import dev.shoal.post.PostEndpoint;
import dev.shoal.relay.RoomTerms;
import java.security.PrivateKey;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a {@link LobbyServer} runs. Each {@code with} method returns a changed copy. */
public final class LobbyOptions {
    final Directory directory;
    final PrivateKey signingKey;
    ServerOptions server = ServerOptions.DEFAULT;
    Authenticator authenticator = Authenticator.GUESTS;
    String relaySecret = "";
    Protocol protocol = PostEndpoint.NO_PROTOCOL;
    Handler handler = Handler.NONE;

    @Nullable
    Function<RoomRequest, RoomTerms> terms;

    @Nullable
    Consumer<FinishedMatch> results;

    private LobbyOptions(Directory directory, PrivateKey signingKey) {
        this.directory = directory;
        this.signingKey = signingKey;
    }

    /** Every lobby of a fleet has the same directory and the same private {@link TicketKeys key}. It does not close the directory. */
    public static LobbyOptions of(Directory directory, PrivateKey signingKey) {
        return new LobbyOptions(requireNonNull(directory), TicketKeys.require(signingKey));
    }

    /** The port, the certificate and the limits on connections. */
    public LobbyOptions withServer(ServerOptions options) {
        return changed(copy -> copy.server = requireNonNull(options));
    }

    /** By default, {@link Authenticator#GUESTS}. */
    public LobbyOptions withAuthenticator(Authenticator judge) {
        return changed(copy -> copy.authenticator = requireNonNull(judge));
    }

    /** Lets relays that give this secret, of 16 to 256 characters, use the directory through {@link Directory#atLobby}. */
    public LobbyOptions withRelaySecret(String secret) {
        return changed(copy -> copy.relaySecret = Bounds.text("A relay secret", secret, 16, 256));
    }

    /** Takes what players send to {@code Address.LOBBY}. Each player's come in order, and different players' at once. */
    public LobbyOptions withHandler(Protocol messages, Handler taker) {
        return changed(copy -> {
            copy.protocol = requireNonNull(messages);
            copy.handler = requireNonNull(taker);
        });
    }

    /** Fixes each new room's rules, setup and seed, in place of its first client's. The function may block, and throws {@code MessageException} to refuse. */
    public LobbyOptions withTerms(Function<RoomRequest, RoomTerms> choice) {
        return changed(copy -> copy.terms = requireNonNull(choice));
    }

    /** Hears the results of the rooms, one at a time, a few seconds after each. Give it to all of a fleet's lobbies: one of them gets each result. */
    public LobbyOptions withResults(Consumer<FinishedMatch> listener) {
        return changed(copy -> copy.results = requireNonNull(listener));
    }

    private LobbyOptions changed(Consumer<LobbyOptions> change) {
        LobbyOptions copy = new LobbyOptions(directory, signingKey);
        copy.server = server;
        copy.authenticator = authenticator;
        copy.relaySecret = relaySecret;
        copy.protocol = protocol;
        copy.handler = handler;
        copy.terms = terms;
        copy.results = results;
        change.accept(copy);
        return copy;
    }
}
