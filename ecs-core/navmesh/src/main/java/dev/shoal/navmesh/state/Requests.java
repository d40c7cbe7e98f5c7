package dev.shoal.navmesh.state;

import dev.shoal.extension.StateArray;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.ground.Ground;
import dev.shoal.navmesh.search.RouteSearch;
import dev.shoal.world.Entities;
import dev.shoal.world.Entity;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The requests that wait, as an array of state: the budget, the nodes that the first has had, where the first lies, and then each one's asker, start and goal. The search's
 * own nodes are a cache. After a rollback, or a change where it has looked, it takes as many again outside the budget, so nothing delays its answer.
 */
public final class Requests {
    private static final int BUDGET = 0;
    private static final int SPENT = 1;
    private static final int FIRST = 2;
    private static final int HEADER = 3;
    private static final int WORDS = 7;

    /** What finding a request's two ends counts as. */
    private static final int NODES_TO_BEGIN = 16;

    private final StateArray<long[]> array;
    private final long[] words = new long[WORDS];

    /** Where each asker's request lies. Null until it is needed, and after a restore. */
    private @Nullable Map<Long, Integer> places;

    private @Nullable Ground searched;
    private @Nullable RouteSearch search;

    /** Takes a search that is done. */
    @FunctionalInterface
    public interface Answers {
        void take(Entity asker, Vec3 goal, RouteSearch done);
    }

    public Requests(StateArray<long[]> array) {
        this.array = array;
    }

    public void forgetPlaces() {
        places = null;
    }

    /** Keeps the budget, unless there is none yet. */
    public void clear(int firstBudget) {
        long budget = array.length() == 0 ? firstBudget : array.get(BUDGET);
        array.resize(HEADER);
        array.write(0, new long[] {budget, 0, HEADER}, 0, HEADER);
        places = null;
    }

    public void setBudget(int nodes) {
        array.set(BUDGET, nodes);
    }

    public boolean has(Entity asker) {
        return places().containsKey(asker.bits());
    }

    /** It takes the place of the asker's own. Returns false if it has none and so many wait. */
    public boolean add(Entity asker, Vec3 from, Vec3 goal, int most) {
        int at = places().getOrDefault(asker.bits(), array.length());
        if (at == array.length()) {
            if (at - array.get(FIRST) >= (long) WORDS * most) {
                return false;
            }
            array.resize(at + WORDS);
        } else if (at == array.get(FIRST)) {
            array.set(SPENT, 0);
        }
        array.write(
                at,
                new long[] {asker.bits(), from.rawX(), from.rawY(), from.rawZ(), goal.rawX(), goal.rawY(), goal.rawZ()},
                0,
                WORDS);
        if (!asker.isNone()) {
            places().put(asker.bits(), at);
        }
        return true;
    }

    /** Spends one tick's budget. */
    public void serve(Ground ground, Entities entities, Answers answers) {
        if (array.get(FIRST) == array.length()) {
            return;
        }
        RouteSearch running = search == null || !ground.equals(searched) ? new RouteSearch(ground) : search;
        search = running;
        searched = ground;
        int at = (int) array.get(FIRST);
        long spent = array.get(SPENT);
        for (long left = array.get(BUDGET); left > 0 && at < array.length(); at += WORDS, spent = 0) {
            array.read(at, words, 0, WORDS);
            Entity asker = new Entity(words[0]);
            Vec3 goal = new Vec3(words[4], words[5], words[6]);
            if (asker.isNone() || entities.isAlive(asker)) {
                running.resume(new Vec3(words[1], words[2], words[3]), goal, spent);
                long taken = running.run(left);
                if (!running.isDone()) {
                    spent += taken;
                    break;
                }
                left -= taken + NODES_TO_BEGIN;
                answers.take(asker, goal, running);
            }
            places().remove(asker.bits());
        }
        array.set(SPENT, spent);
        array.set(FIRST, at);
        if (at - HEADER > array.length() - at) {
            closeUp(at);
        }
    }

    private void closeUp(int first) {
        long[] rest = new long[array.length() - first];
        array.read(first, rest, 0, rest.length);
        array.write(HEADER, rest, 0, rest.length);
        array.resize(HEADER + rest.length);
        array.set(FIRST, HEADER);
        places = null;
    }

    private Map<Long, Integer> places() {
        if (places == null) {
            places = new HashMap<>();
            for (int at = (int) array.get(FIRST); at < array.length(); at += WORDS) {
                places.put(array.get(at), at);
            }
            places.remove(Entity.NONE.bits());
        }
        return places;
    }
}
