package dev.shoal.runtime;

import java.util.List;

/** What one thread's share of a job asked for, to be replayed chunk by chunk in canonical order. */
final class JobQueue implements Sink {
    private static final int SPAWN = 0;
    private static final int DESTROY = 1;
    private static final int ADD = 2;
    private static final int REMOVE = 3;
    private static final int SWITCH = 4;
    private static final int EMIT = 5;

    /** Per request: what to do and with which type, two operands, and the value's words. */
    private final Words queue = new Words();

    @Override
    public long spawn(long cause, Schema.Entry type, Words value) {
        put(SPAWN, type.id, cause, 0);
        append(value);
        return 0;
    }

    @Override
    public void destroy(long entity, long place) {
        put(DESTROY, 0, entity, place);
    }

    @Override
    public void add(long entity, long place, Schema.Entry type, Words value) {
        put(ADD, type.id, entity, place);
        append(value);
    }

    @Override
    public void remove(long entity, long place, Schema.Entry type) {
        put(REMOVE, type.id, entity, place);
    }

    @Override
    public void setEnabled(int system, boolean enabled) {
        put(SWITCH, 0, system, enabled ? 1 : 0);
    }

    @Override
    public void emit(long cause, Schema.Entry type, Words value) {
        put(EMIT, type.id, cause, 0);
        append(value);
    }

    int size() {
        return queue.size;
    }

    void clear() {
        queue.cleared();
    }

    void replay(int from, int to, Editor editor) {
        List<Schema.Entry> types = editor.state().schema.entries;
        for (queue.position = from; queue.position < to; ) {
            long head = queue.next();
            int type = (int) (head >> 32);
            long first = queue.next();
            long second = queue.next();
            switch ((int) head) {
                case SPAWN -> editor.spawn(first, types.get(type), queue);
                case DESTROY -> editor.destroy(first, second);
                case ADD -> editor.add(first, second, types.get(type), queue);
                case REMOVE -> editor.remove(first, second, types.get(type));
                case SWITCH -> editor.setEnabled((int) first, second != 0);
                default -> editor.emit(first, types.get(type), queue);
            }
        }
    }

    private void put(int action, int type, long first, long second) {
        queue.put((long) type << 32 | action);
        queue.put(first);
        queue.put(second);
    }

    private void append(Words value) {
        while (value.position < value.size) {
            queue.put(value.next());
        }
    }
}
