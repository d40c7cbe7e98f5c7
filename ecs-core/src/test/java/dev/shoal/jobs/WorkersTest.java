package dev.shoal.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void everyTaskRunsOnceAndNoWorkerRunsTwo() {
        try (Workers workers = new Workers(5, null)) {
            for (int tasks = 0; tasks < 300; tasks++) {
                AtomicIntegerArray runs = new AtomicIntegerArray(tasks);
                AtomicIntegerArray busy = new AtomicIntegerArray(5);
                workers.run(tasks, (task, worker) -> {
                    assertThat(busy.incrementAndGet(worker)).isOne();
                    runs.incrementAndGet(task);
                    busy.decrementAndGet(worker);
                });
                assertThat(IntStream.range(0, tasks)
                                .filter(task -> runs.get(task) == 1)
                                .count())
                        .isEqualTo(tasks);
            }
        }
    }

    @Test
    void twoTasksRunAtOnce() {
        CountDownLatch both = new CountDownLatch(2);
        try (Workers workers = new Workers(2, null)) {
            workers.run(2, (_, _) -> {
                both.countDown();
                assertThatCode(() -> assertThat(both.await(1, TimeUnit.MINUTES)).isTrue())
                        .doesNotThrowAnyException();
            });
        }
    }

    @Test
    void theLowestFailureWins() {
        try (Workers workers = new Workers(4, null)) {
            for (int round = 0; round < 100; round++) {
                assertThatThrownBy(() -> workers.run(64, (task, _) -> {
                            if (task >= 20) {
                                throw new IllegalStateException("task " + task);
                            }
                        }))
                        .hasMessage("task 20");
            }
        }
    }

    @Test
    void aPoolThatNeverHelpsOnlyCostsSpeed() {
        Executor refusing = _ -> {
            throw new RejectedExecutionException();
        };
        for (Executor pool : List.of(refusing, _ -> {})) {
            AtomicInteger runs = new AtomicInteger();
            try (Workers workers = new Workers(3, pool)) {
                workers.run(10, (_, _) -> runs.incrementAndGet());
            }
            assertThat(runs).hasValue(10);
        }
    }
}
