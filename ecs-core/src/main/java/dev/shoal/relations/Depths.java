package dev.shoal.relations;

import dev.shoal.raw.LongList;
import dev.shoal.storage.EntityIndex;
import dev.shoal.world.Entity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Each entity's number of ancestors, remembered until the hierarchy changes. It never recurses, so a chain may have any length. */
final class Depths {
    /** A message shows so many entities of a cycle. */
    private static final int MAX_SHOWN = 8;

    /** The depth of an entity on the path that is being walked. */
    private static final int OPEN = -1;

    private final RelationIndex parents;
    private final LongList path = new LongList();

    /** Per slot of a child: its depth, and the version of the index, plus one, for which that holds. */
    private int[] depths = new int[0];

    private long[] versions = new long[0];

    Depths(RelationIndex parents) {
        this.parents = parents;
    }

    /** Throws {@link IllegalArgumentException} if its ancestors form a cycle. */
    int of(long entity) {
        path.cleared();
        int depth = 0;
        for (long at = entity; parents.targetOf(at) != 0; at = parents.targetOf(at)) {
            int slot = EntityIndex.slotOf(at);
            if (slot >= depths.length) {
                depths = Arrays.copyOf(depths, slot + 1 + slot / 2);
                versions = Arrays.copyOf(versions, depths.length);
            }
            if (versions[slot] == parents.version() + 1) {
                depth = depths[slot];
                if (depth == OPEN) {
                    Arrays.fill(versions, 0);
                    throw cycleThrough(at);
                }
                break;
            }
            versions[slot] = parents.version() + 1;
            depths[slot] = OPEN;
            path.accept(slot);
        }
        for (int i = path.size() - 1; i >= 0; i--) {
            depths[(int) path.get(i)] = ++depth;
        }
        return depth;
    }

    /** It begins at the least entity, so that every peer has the same words. */
    private IllegalArgumentException cycleThrough(long member) {
        long least = LongStream.iterate(parents.targetOf(member), at -> at != member, parents::targetOf)
                .reduce(member, Math::min);
        List<String> names = LongStream.iterate(parents.targetOf(least), at -> at != least, parents::targetOf)
                .limit(MAX_SHOWN + 1)
                .mapToObj(at -> new Entity(at).toString())
                .toList();
        return new IllegalArgumentException(parents + " would make " + new Entity(least) + " its own ancestor"
                + (names.isEmpty()
                        ? ""
                        : ", by way of " + String.join(", ", names.subList(0, Math.min(MAX_SHOWN, names.size()))))
                + (names.size() > MAX_SHOWN ? " and more" : ""));
    }
}
