package dev.shoal.engine;

import dev.shoal.catalog.Schema;
import dev.shoal.codec.CollectionHandle;
import dev.shoal.codec.WordBuffer;
import dev.shoal.state.SignalQueues;
import java.util.ArrayList;
import java.util.List;

/**
 * The queues from which one system reads its signals and hooks. They are the world's, unless a group keeps its signals. It then has
 * queues of its own, which take the world's items at each of its turns and are emptied when it has had its chance to read them.
 */
final class SystemQueues {
    private final SignalQueues shared;
    private final String system;
    private final List<Kept> kept = new ArrayList<>();
    private final WordBuffer item = new WordBuffer();
    private boolean keeps;

    private record Kept(int type, CollectionHandle queue) {}

    SystemQueues(SignalQueues shared, String system, boolean keeps) {
        this.shared = shared;
        this.system = system;
        this.keeps = keeps;
    }

    /** Call it before {@link #of}. */
    void keep() {
        keeps = true;
    }

    CollectionHandle of(Schema.Entry type) {
        if (!keeps) {
            return shared.queue(type.id);
        }
        return kept.stream()
                .filter(each -> each.type == type.id)
                .findAny()
                .map(Kept::queue)
                .orElseGet(() -> {
                    kept.add(new Kept(type.id, shared.openKept(system, type)));
                    return kept.getLast().queue;
                });
    }

    void takeNewItems() {
        for (int i = 0; i < kept.size(); i++) {
            CollectionHandle from = shared.queue(kept.get(i).type);
            CollectionHandle to = kept.get(i).queue;
            for (int index = 0; index < from.size(); index++) {
                from.read(index, item);
                to.splice(to.size(), 0, 1, item.array, 0, item.size);
            }
        }
    }

    void clear() {
        for (int i = 0; i < kept.size(); i++) {
            CollectionHandle queue = kept.get(i).queue;
            if (queue.size() > 0) {
                queue.removeFirst(queue.size());
            }
        }
    }
}
