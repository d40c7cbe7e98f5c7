package dev.shoal.server;

import dev.shoal.directory.Directory;
import dev.shoal.message.Address;
import dev.shoal.message.Handler;
import dev.shoal.post.DirectoryTalk;
import dev.shoal.post.DirectoryTalkMessages;
import dev.shoal.post.Envelope;
import dev.shoal.post.Exchange;
import dev.shoal.post.LobbyTalk;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A relay in another process, which uses the lobby's directory. */
final class RelayRole implements Visitor.Role, DirectoryTalkMessages.Handler {
    private final Exchange exchange;
    private final Directory directory;
    private final Visitor visitor;
    private final Map<String, Directory.Subscription> subscriptions = new HashMap<>();

    RelayRole(Lobby lobby, Visitor visitor) {
        exchange = lobby.exchange;
        directory = lobby.options.directory;
        this.visitor = visitor;
    }

    @Override
    public Optional<Envelope> take(Envelope letter) {
        return letter.kind() == Envelope.Kind.PUBLICATION
                ? exchange.answer(letter, () -> new LobbyTalk.Done(letter.open(directory::publish)))
                : exchange.handle(letter, this, Handler.NONE);
    }

    @Override
    public void leave() {
        subscriptions.values().forEach(Directory.Subscription::close);
    }

    @Override
    public DirectoryTalk.Values on(DirectoryTalk.Read read, Address from) {
        return new DirectoryTalk.Values(Optional.ofNullable(directory.get(read.table(), read.key())).stream()
                .map(value -> new DirectoryTalk.Pair(read.key(), value))
                .toList());
    }

    @Override
    public DirectoryTalk.Values on(DirectoryTalk.Scan scan, Address from) {
        return new DirectoryTalk.Values(directory.list(scan.table(), scan.most()).entrySet().stream()
                .map(entry -> new DirectoryTalk.Pair(entry.getKey(), entry.getValue()))
                .toList());
    }

    @Override
    public LobbyTalk.Done on(DirectoryTalk.Replace change, Address from) {
        return new LobbyTalk.Done(directory.replace(
                change.table(),
                change.key(),
                change.expected().isEmpty() ? null : change.expected(),
                change.value().isEmpty() ? null : change.value(),
                Duration.ofMillis(change.leaseMillis())));
    }

    @Override
    public LobbyTalk.Done on(DirectoryTalk.Subscribe wish, Address from) {
        if (wish.on()) {
            subscriptions.computeIfAbsent(
                    wish.channel(),
                    channel -> directory.subscribe(
                            channel, message -> visitor.send(Envelope.publication(0, channel, message))));
        } else {
            Optional.ofNullable(subscriptions.remove(wish.channel())).ifPresent(Directory.Subscription::close);
        }
        return new LobbyTalk.Done(true);
    }
}
