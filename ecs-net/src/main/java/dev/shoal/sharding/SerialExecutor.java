package dev.shoal.sharding;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Runs its tasks one at a time and in order, on whichever of a pool's threads is free. */
final class SerialExecutor implements Executor {
    /** After so many, it lets the pool's other users have a turn. */
    private static final int TASKS_PER_TURN = 64;

    private final Executor pool;
    private final Consumer<Throwable> failures;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean scheduled = new AtomicBoolean();

    SerialExecutor(Executor pool, Consumer<Throwable> failures) {
        this.pool = pool;
        this.failures = failures;
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        schedule();
    }

    private void schedule() {
        if (!tasks.isEmpty() && scheduled.compareAndSet(false, true)) {
            pool.execute(this::takeTurn);
        }
    }

    private void takeTurn() {
        // What comes during a slow task waits for the next turn.
        for (int left = Math.min(TASKS_PER_TURN, tasks.size()); left > 0; left--) {
            try {
                tasks.remove().run();
            } catch (Throwable thrown) {
                failures.accept(thrown);
            }
        }
        scheduled.set(false);
        schedule();
    }
}
