package dev.shoal.runtime;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A list in the world. Its elements are values: to change one, set it. */
final class LiveList<E> extends AbstractList<E> implements RandomAccess {
    private final Run run;
    private final Codec<E> element;

    LiveList(Run run, Codec<E> element) {
        this.run = run;
        this.element = element;
    }

    @Override
    public int size() {
        return run.size();
    }

    @Override
    public E get(int index) {
        return element.inflate(run.read(index));
    }

    @Override
    public E set(int index, E value) {
        E old = get(index);
        run.splice(index, 1, 1, element.stream(value));
        return old;
    }

    @Override
    public void add(int index, E value) {
        run.splice(index, 0, 1, element.stream(value));
        modCount++;
    }

    @Override
    public E remove(int index) {
        E old = get(index);
        removeRange(index, index + 1);
        return old;
    }

    @Override
    protected void removeRange(int from, int to) {
        run.splice(from, to - from, 0, new long[0]);
        modCount++;
    }
}
