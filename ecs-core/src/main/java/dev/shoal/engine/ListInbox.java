package dev.shoal.engine;

import dev.shoal.world.Inbox;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;

/** An {@code Inbox} of what an extension found in this tick. */
record ListInbox<T>(SystemScope scope, String sender, List<T> signals) implements Inbox<T> {
    @Override
    public int size() {
        scope.requireRunning();
        return signals.size();
    }

    @Override
    public T get(int index) {
        return signals.get(Objects.checkIndex(index, size()));
    }

    @Override
    public long tick(int index) {
        Objects.checkIndex(index, size());
        return scope.worldTick();
    }

    @Override
    public String sender(int index) {
        Objects.checkIndex(index, size());
        return sender;
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < size();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The inbox has no more signals");
                }
                return signals.get(next++);
            }
        };
    }
}
