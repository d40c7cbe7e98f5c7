package dev.shoal.physics.step;

import dev.shoal.physics.broadphase.IntList;
import dev.shoal.physics.scene.Body;
import dev.shoal.physics.scene.Fixture;
import dev.shoal.physics.scene.Joint;
import dev.shoal.physics.scene.Scene;
import dev.shoal.physics.scene.Words;
import java.util.BitSet;

/**
 * The islands that sleep, as state that only falling asleep and waking write. Each has a header, its bodies' entities, and its
 * constraints' records.
 *
 * <p>The header has a <i>digest</i>: a hash of the island's bodies, their joints, and the static and kinematic shapes around them. An
 * island wakes when its digest no longer matches. That depends on the state alone, and the scene only tells which islands are worth a look.
 */
final class SleepingIslands {
    private static final int BODIES = 0;
    private static final int LENGTH = 1;
    private static final int DIGEST = 2;
    private static final int HEADER = 3;

    private final Scene scene;
    private final Records records;

    /** Both have islands by their first words. */
    private final BitSet suspects = new BitSet();

    private final BitSet woken = new BitSet();

    /** The slots of awake bodies whose neighbours are yet to be woken. */
    private final IntList wakers = new IntList();

    private long settingsHash;

    SleepingIslands(Scene scene, Records records) {
        this.scene = scene;
        this.records = records;
    }

    /** Takes in the state, and wakes the islands in or around which something has changed. */
    void refresh(Settings settings) {
        boolean stale = records.isStale();
        if (stale) {
            for (int island = 0; island < records.length; island = next(island)) {
                assign(island, Body.AWAKE);
            }
            records.load();
        }
        if (stale || settings.hash != settingsHash) {
            settingsHash = settings.hash;
            for (int island = 0; island < records.length; island = next(island)) {
                assign(island, island);
                suspects.set(island);
            }
        }
        for (int slot = scene.disturbed.nextSetBit(0); slot >= 0; slot = scene.disturbed.nextSetBit(slot + 1)) {
            if (scene.body(slot).island != Body.AWAKE) {
                suspects.set(scene.body(slot).island);
            }
        }
        for (int island = suspects.nextSetBit(0); island >= 0; island = suspects.nextSetBit(island + 1)) {
            if (digest(island) != records.words[island + DIGEST]) {
                wake(island);
            }
        }
        scene.disturbed.clear();
        suspects.clear();
    }

    void wake(Body body) {
        if (body.island != Body.AWAKE) {
            wake(body.island);
        }
    }

    /** Wakes all that an awake body meets or is joined to, and gives the records of all woken islands back to the awake ones. */
    void wakeNeighbours(Records awakeRecords) {
        if (records.length == 0) {
            return;
        }
        wakers.truncate(0);
        for (int slot = scene.awake.nextSetBit(0); slot >= 0; slot = scene.awake.nextSetBit(slot + 1)) {
            wakers.add(slot);
        }
        for (int i = 0; i < wakers.size(); i++) {
            wakeAround(scene.body(wakers.get(i)));
        }
        if (!woken.isEmpty()) {
            removeWoken(awakeRecords);
        }
    }

    /** Where the next new island will lie. */
    int end() {
        return records.length;
    }

    /** Makes room for an island, and returns where its entities go. Its records follow those. */
    int open(int bodies, int recordWords) {
        int island = records.append(HEADER + bodies + recordWords);
        records.words[island + BODIES] = bodies;
        records.words[island + LENGTH] = (long) HEADER + bodies + recordWords;
        return island + HEADER;
    }

    long[] words() {
        return records.words;
    }

    /** Puts the bodies of the islands from one on to sleep, once those are filled in. */
    void close(int first) {
        for (int island = first; island < records.length; island = next(island)) {
            for (int member = 0; member < records.words[island + BODIES]; member++) {
                scene.putToSleep(member(island, member), island);
            }
            records.words[island + DIGEST] = digest(island);
        }
        if (first < records.length) {
            records.store(first);
        }
    }

    private void wake(int island) {
        woken.set(island);
        assign(island, Body.AWAKE);
        for (int member = 0; member < records.words[island + BODIES]; member++) {
            wakers.add(member(island, member).slot);
        }
    }

    private void wakeAround(Body body) {
        for (int i = 0; i < body.joints.size(); i++) {
            wake(body.joints.get(i).other(body));
        }
        for (int i = 0; i < body.fixtures.size(); i++) {
            Fixture fixture = body.fixtures.get(i);
            for (int j = 0; j < fixture.proxy.near.size(); j++) {
                Fixture other = scene.fixture(fixture.proxy.near.get(j));
                if (other.body.island != Body.AWAKE && fixture.meets(other)) {
                    wake(other.body);
                }
            }
        }
    }

    private void removeWoken(Records awakeRecords) {
        int first = woken.nextSetBit(0);
        int kept = first;
        for (int island = first, length; island < records.length; island += length) {
            length = (int) records.words[island + LENGTH];
            if (woken.get(island)) {
                int front = HEADER + (int) records.words[island + BODIES];
                int to = awakeRecords.append(length - front);
                System.arraycopy(records.words, island + front, awakeRecords.words, to, length - front);
            } else {
                System.arraycopy(records.words, island, records.words, kept, length);
                assign(kept, kept);
                kept += length;
            }
        }
        records.length = kept;
        records.store(first);
        woken.clear();
    }

    private long digest(int island) {
        long digest = settingsHash;
        for (int member = 0; member < records.words[island + BODIES]; member++) {
            Body body = member(island, member);
            digest = Words.mix(digest, scene.fingerprint(body));
            for (int i = 0; i < body.joints.size(); i++) {
                Joint joint = body.joints.get(i);
                digest = Words.mix(Words.mix(digest, scene.fingerprint(joint)), scene.fingerprint(joint.other(body)));
            }
            for (int i = 0; i < body.fixtures.size(); i++) {
                digest = withSurroundings(digest, body.fixtures.get(i));
            }
        }
        return digest;
    }

    private long withSurroundings(long start, Fixture fixture) {
        long digest = fixture.slot == fixture.body.slot ? start : Words.mix(start, scene.fingerprint(fixture));
        for (int i = 0; i < fixture.proxy.near.size(); i++) {
            Fixture other = scene.fixture(fixture.proxy.near.get(i));
            if (!other.body.isDynamic() && fixture.meets(other)) {
                digest = Words.mix(Words.mix(digest, scene.fingerprint(other)), scene.fingerprint(other.body));
            }
        }
        return digest;
    }

    private void assign(int island, int value) {
        for (int member = 0; member < records.words[island + BODIES]; member++) {
            scene.setIsland(member(island, member), value);
        }
    }

    private Body member(int island, int member) {
        return scene.body(Words.slot(records.words[island + HEADER + member]));
    }

    private int next(int island) {
        return island + (int) records.words[island + LENGTH];
    }
}
