package dev.shoal.colliders;

import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.StateArray;
import dev.shoal.extension.StateView;
import dev.shoal.layout.ColliderFields;
import dev.shoal.layout.StructType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where one component's colliders were at the end of each recent tick. The array holds the size of a record and the size of an entry,
 * and then a ring of records. A record is its tick, its number of entries, and for each entity its handle, position and turn.
 */
final class PoseHistory {
    private static final int HEAD = 2;
    private static final int MAX_TICKS = 256;

    final Class<?> component;
    final ColliderFields fields;

    private final StateArray<long[]> array;
    private final int depth;

    /** The columns of the position, and then of the turn. */
    private final int[] columns;

    private final long[] column = new long[ComponentChunks.MAX_ROWS];
    private long[] record = new long[HEAD];

    PoseHistory(Class<?> component, ColliderFields fields, int millis, int ticksPerSecond, StateArray<long[]> array) {
        this.component = component;
        this.fields = fields;
        this.array = array;
        depth = Math.min(MAX_TICKS, Math.ceilDiv(millis * ticksPerSecond, 1000));
        int turns = fields.turn() < 0 ? 0 : fields.axes() == 2 ? 1 : StructType.QUAT.cells();
        columns = IntStream.concat(
                        IntStream.range(fields.at(), fields.at() + fields.axes()),
                        IntStream.range(fields.turn(), fields.turn() + turns))
                .toArray();
    }

    /** At the end of a tick. */
    void record(StateView state) {
        ComponentChunks chunks = state.chunks(component);
        int count = 0;
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            int end = HEAD + (count + chunks.rows(chunk)) * width();
            record = end > record.length ? Arrays.copyOf(record, 2 * end) : record;
            for (int word = 0; word < width(); word++) {
                if (word == 0) {
                    chunks.entities(chunk, column);
                } else {
                    chunks.read(chunk, columns[word - 1], column);
                }
                for (int row = 0; row < chunks.rows(chunk); row++) {
                    record[HEAD + (count + row) * width() + word] = column[row];
                }
            }
            count += chunks.rows(chunk);
        }
        record[0] = state.tick().number();
        record[1] = count;
        makeRoom(HEAD + count * width());
        array.write(startOf(record[0]), record, 0, HEAD + count * width());
    }

    /** By entity, the words of its position and turn so many ticks before one, or else as long before as is known. */
    Map<Long, long[]> poses(long now, int lagTicks) {
        Map<Long, long[]> poses = new HashMap<>();
        for (long tick = Math.max(1, now - Math.min(lagTicks, depth)); tick < now && isOfThisShape(); tick++) {
            int start = startOf(tick);
            if (array.get(start) == tick) {
                for (int entry = 0; entry < array.get(start + 1); entry++) {
                    long[] pose = new long[columns.length];
                    array.read(start + HEAD + entry * width() + 1, pose, 0, pose.length);
                    poses.put(array.get(start + HEAD + entry * width()), pose);
                }
                break;
            }
        }
        return poses;
    }

    private int width() {
        return 1 + columns.length;
    }

    private int startOf(long tick) {
        return HEAD + (int) (tick % depth * array.get(0));
    }

    /** It is not at first, nor after a patch has changed the component or the depth. */
    private boolean isOfThisShape() {
        return array.length() > HEAD && array.get(1) == width() && array.length() == HEAD + depth * array.get(0);
    }

    private void makeRoom(int recordLength) {
        int stride = isOfThisShape() ? (int) array.get(0) : 0;
        if (recordLength > stride) {
            long[] old = new long[depth * stride];
            if (stride > 0) {
                array.read(HEAD, old, 0, old.length);
            }
            int wider = recordLength + recordLength / 2;
            array.resize(0);
            array.resize(Math.toIntExact(HEAD + (long) depth * wider));
            array.set(0, wider);
            array.set(1, width());
            IntStream.range(0, depth).forEach(slot -> array.write(HEAD + slot * wider, old, slot * stride, stride));
        }
    }
}
