package dev.shoal.world;

import dev.shoal.data.Rows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A state to read: a live world or a snapshot. Generated views take one, as in {@code PositionView.of(state, ball)}. */
public interface WorldState extends Entities {
    /** The number of ticks computed. */
    long tick();

    /** The number of seats, which count from zero. */
    int seats();

    /** A hash of everything that can change a later tick. It is the same on every machine. */
    long checksum();

    /** The {@linkplain WorldOptions#withRevision(int) revision} under which it plays. The checksum leaves that number out. */
    default int revision() {
        return WorldOptions.latestRevision();
    }

    /** The entities that pass a filter. */
    Query<Entity> query(Filter filter);

    /** The value of a {@code @Config} record, or of a {@code @Setup} record of the match. */
    <T> T constant(Class<T> type);

    /** A seat's value of a {@code @Setup(perSeat = true)} record. */
    <T> T constant(Class<T> type, int seat);

    /** The rows of a {@code @Table}, or the prefabs. */
    <T> Rows<T> rows(Class<T> table);

    /**
     * Makes a {@code Space} or a {@code Pathfinder} from a copy of what this state has now. That takes a pass over the colliders
     * or the terrain, so keep the result for as long as it serves. Nothing that it is asked changes the world.
     */
    <T> T derive(Derived<T> what);

    /** Whether a system runs. */
    boolean isEnabled(Class<?> system);

    /** The whole state as a save: the bytes that {@link #save} writes. */
    byte[] toBytes();

    /** Writes a save. Whatever happens, the file then has either its old contents or all of the new. */
    void save(Path file) throws IOException;

    /** Everything in the state, a line per singleton and per component, for people to read. */
    String toText();

    /** Everything in the state, as one JSON object. */
    String toJson();

    /** Each field in which another state differs from this one. It is empty only if their checksums are equal. */
    List<Difference> diff(WorldState other);

    /** The first {@code @Result} that a system has emitted up to this tick. A world itself goes on after it, and a match does not. */
    default <T> Optional<T> result(Class<T> type) {
        return Optional.empty();
    }
}
