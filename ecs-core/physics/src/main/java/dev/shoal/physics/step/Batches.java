package dev.shoal.physics.step;

import dev.shoal.extension.Host;

/** Runs a range of numbers in batches, on the world's threads if there is more than one batch. */
final class Batches implements Host.Task {
    private static final int SIZE = 512;

    private final Host host;
    private Work work = (_, _, _) -> {};
    private int from;
    private int to;

    @FunctionalInterface
    interface Work {
        void run(int from, int to, int thread);
    }

    Batches(Host host) {
        this.host = host;
    }

    /** The length of a range that is long enough to be worth waking the threads for. */
    int roundSize() {
        return host.threads() == 1 ? SIZE : 4 * SIZE * host.threads();
    }

    void run(int first, int end, Work each) {
        if (end - first <= SIZE || host.threads() == 1) {
            for (int start = first; start < end; start += SIZE) {
                each.run(start, Math.min(end, start + SIZE), 0);
            }
        } else {
            work = each;
            from = first;
            to = end;
            host.parallel(Math.ceilDiv(end - first, SIZE), this);
        }
    }

    @Override
    public void run(int task, int thread) {
        work.run(from + task * SIZE, Math.min(to, from + (task + 1) * SIZE), thread);
    }
}
