package dev.shoal.state;

import dev.shoal.catalog.Schema;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.math.Rng;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Store;
import dev.shoal.storage.Stores;
import java.util.List;

/** A world's own numbers: the tick, the random state, the systems that are switched off, and the revision. */
public final class WorldVariables {
    public static final String WORLD = "#world";
    public static final String SYSTEMS = "#systems";

    private static final int TICK = 0;
    private static final int RANDOM = 1;
    private static final int EDITS = 2;

    private final Store numbers;
    private final Store disabled;

    /** A row for each of {@link Schema#revised}, and one for {@link #isUnchecked}. Snapshots hold it, and the checksum leaves it out. */
    private final Store revisions;

    WorldVariables(Schema schema, Stores stores, FixedStores fixed, long seed) {
        StructType world = StructType.of(
                "World",
                new Member("tick", Scalar.INT64),
                new Member("random", Scalar.RNG),
                new Member("edits", Scalar.INT64));
        numbers = fixed.declare(WORLD, null, new Layout(Kind.SINGLETON, world), 1);
        setRandomState(Rng.seeded(seed).state());
        // A set of flags needs a name, and a game need not have a system.
        EnumType names = new EnumType("System", schema.systemNames.isEmpty() ? List.of("#none") : schema.systemNames);
        StructType systems = StructType.of("Systems", new Member("disabled", BitsType.of(names)));
        disabled = fixed.declare(SYSTEMS, null, new Layout(Kind.SINGLETON, systems), 1);
        revisions = stores.createUncounted();
        revisions.appendZeros(schema.revised.size() + 1);
    }

    public long tick(Contents contents) {
        return contents.of(numbers).get(0, TICK);
    }

    public void beginTick(long tick) {
        numbers.set(0, TICK, tick);
        setEdits(0);
    }

    public long randomState() {
        return numbers.get(0, RANDOM);
    }

    public void setRandomState(long state) {
        numbers.set(0, RANDOM, state);
    }

    /** The spawns from outside since the last step, which number their origin keys. */
    public long edits() {
        return numbers.get(0, EDITS);
    }

    public void setEdits(long count) {
        numbers.set(0, EDITS, count);
    }

    public boolean isEnabled(Contents contents, int system) {
        return (contents.of(disabled).get(0, system / Long.SIZE) >>> system & 1) == 0;
    }

    public void setEnabled(int system, boolean enabled) {
        long word = disabled.get(0, system / Long.SIZE);
        disabled.set(0, system / Long.SIZE, enabled ? word & ~(1L << system) : word | 1L << system);
    }

    /** The revision of Shoal's own code. */
    public int revision(Contents contents) {
        return revision(contents, 0);
    }

    /** The revision of the code at a position in {@link Schema#revised}. A load or a restore can change it. */
    public int revision(Contents contents, int revised) {
        return (int) contents.of(revisions).get(revised, 0);
    }

    public void setRevision(int revised, int number) {
        revisions.set(revised, 0, number);
    }

    /** Whether a load or a write from outside may have broken the rules of a relation. */
    public boolean isUnchecked() {
        return revisions.get(revisions.rows() - 1, 0) != 0;
    }

    public void setUnchecked(boolean unchecked) {
        if (unchecked != isUnchecked()) {
            revisions.set(revisions.rows() - 1, 0, unchecked ? 1 : 0);
        }
    }
}
