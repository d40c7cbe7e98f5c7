package dev.shoal.engine;

import dev.shoal.changes.ChangeQueue;
import dev.shoal.jobs.ParallelismTuner;
import dev.shoal.jobs.Workers;
import dev.shoal.query.ChunkList;
import dev.shoal.query.LoopPosition;
import dev.shoal.query.SortedRows;
import dev.shoal.raw.Hash;
import dev.shoal.raw.Raw;
import dev.shoal.raw.RefKeys;
import dev.shoal.state.Activity;
import dev.shoal.world.Entity;
import dev.shoal.world.JobPath;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one system's turn in a tick: its hooks, its methods and its loop, and then its changes. */
final class SystemRunner {
    final Turn turn;

    private final Services services;
    private final Threads threads;
    private final int id;
    private final SystemDefinition definition;
    private final long nameHash;
    private final ChunkList chunks;
    private final LoopRules rules;
    private final boolean changesRelations;

    /** One for each thread of a job, and otherwise one. The first also runs the methods outside the loop. */
    private final List<Share> shares = new ArrayList<>();

    private final ParallelismTuner tuner = new ParallelismTuner();
    private final Workers.Task task = this::runChunk;

    /** Per chunk: the thread that ran it, and the start and end of its requests in that thread's queue. */
    private int[] queued = new int[0];

    private Object constants = new Object();
    private boolean proceeded;

    private record Share(SystemBody body, SystemScope once, SystemScope looping) {}

    SystemRunner(Services services, int id, SystemDefinition definition, @Nullable Turn outer) {
        this.services = services;
        this.id = id;
        this.definition = definition;
        threads = services.threads();
        nameHash = Hash.of(services.state().schema().systemNames.get(id));
        chunks = new ChunkList(services.state().entities().tables());
        turn = new Turn(services, id, services.state().schema().systemNames.get(id), outer);
        rules = turn.loop();
        boolean job = definition.loop() == Activity.Loop.JOB;
        for (int worker = 0; worker < (job ? threads.workers().threads() : 1); worker++) {
            SystemScope once = new SystemScope(services, turn, threads.systemScratch(), null);
            SystemScope looping =
                    new SystemScope(services, turn, threads.loopScratch(worker), job ? threads.queue(worker) : null);
            shares.add(new Share(definition.bodies().apply(once, looping), once, looping));
        }
        changesRelations = services.relations().isNeeded()
                && (writes(SystemScope.ANYTHING)
                        || services.relations().components().anyMatch(this::writes));
    }

    Class<?> type() {
        return definition.type();
    }

    boolean writes(String name) {
        return shares.getFirst().once.writes(name) || shares.getFirst().looping.writes(name);
    }

    void limitLoop(OwnRowsFirst rows) {
        chunks.limitRows(rows::rowsOf);
    }

    /** Nothing unless it has a job. */
    Optional<JobPath> path() {
        JobPath.Kind kind = definition.path();
        if (kind == null) {
            return Optional.empty();
        }
        List<LoopPosition> loops =
                shares.stream().map(share -> share.looping.loop()).toList();
        long inLanes = loops.stream().mapToLong(LoopPosition::chunksInLanes).sum();
        long others = loops.stream().mapToLong(LoopPosition::chunksEntered).sum() - inLanes;
        return Optional.of(
                kind == JobPath.Kind.COLUMNS
                        ? new JobPath(type(), kind, "", others, 0)
                        : new JobPath(type(), kind, definition.whyScalar(), inLanes, others));
    }

    /** Whether its {@code @Before} let it go on in its last turn. */
    boolean proceeded() {
        return proceeded;
    }

    void run(boolean starting) {
        Share first = shares.getFirst();
        long tick = services.activity().tick().number();
        services.activity().begin(id);
        services.applier().origins().beginSystem(tick, nameHash);
        try {
            first.once.lifecycle().prepare();
            first.looping.lifecycle().prepare();
            if (starting) {
                first.body.start();
            } else {
                first.once.hooks().fire();
                tickOnThreads(first);
            }
            first.once.lifecycle().finish();
            first.looping.lifecycle().finish();
            services.state().entities().moves().apply(true);
            if (changesRelations) {
                services.relations().settle(true);
            }
            services.state().signals().deliver(tick, id, true);
        } catch (LoopFailure failure) {
            throw new SystemFailedException(definition.name(), failure.entity, tick, failure.thrown);
        } catch (Throwable thrown) {
            throw new SystemFailedException(
                    definition.name(), first.once.hooks().current(), tick, thrown);
        } finally {
            first.once.hooks().reset();
            // Rows have moved, so the work that follows the call must list its chunks anew.
            services.state().validity().renew();
            first.once.lifecycle().release();
            services.endTurn();
        }
    }

    private void tickOnThreads(Share first) {
        if (threads.workers().threads() == 1 || Raw.EAGER) {
            tick(first);
            return;
        }
        threads.workers().share(tuner.isShared());
        long began = System.nanoTime();
        tick(first);
        tuner.ran(System.nanoTime() - began);
    }

    private void tick(Share first) {
        Object made = first.body.before();
        proceeded = made != null;
        if (made == null) {
            return;
        } else if (turn.group != null) {
            turn.innerTick = turn.group.inner(made instanceof Tick own ? own : turn.tick());
            return;
        }
        constants = made;
        if (definition.loop() == Activity.Loop.NONE) {
            first.body.body(made);
        } else {
            rules.beforeLoop();
            chunks.collect(first.looping.loop().selection(), services.state().stores());
            services.activity().setLoop(definition.loop());
            if (definition.loop() == Activity.Loop.JOB) {
                runJob();
            } else {
                runEach(first);
            }
            services.activity().setLoop(Activity.Loop.NONE);
        }
        first.body.after(made);
        rules.afterTurn();
    }

    private void runEach(Share first) {
        LoopPosition loop = first.looping.loop();
        SortedRows sorted = rules.sorted();
        if (sorted == null) {
            for (int chunk = 0; chunk < chunks.size(); chunk++) {
                loop.enter(chunks, chunk);
                visit(first);
            }
            return;
        }
        sorted.collect(chunks);
        for (int position = 0; position < sorted.size(); ) {
            loop.enter(chunks, sorted, position);
            position += loop.size();
            visit(first);
        }
    }

    private void runJob() {
        if (queued.length < 3 * chunks.size()) {
            queued = new int[6 * chunks.size()];
        }
        for (int worker = 0; worker < shares.size(); worker++) {
            threads.queue(worker).clear();
        }
        threads.systemScratch().share(true);
        if (services.output().isWanted()) {
            services.output().inChunkOrder(() -> threads.workers().run(chunks.size(), task));
        } else {
            threads.workers().run(chunks.size(), task);
        }
        threads.systemScratch().share(false);
        for (int at = 0; at < 3 * chunks.size(); at += 3) {
            threads.queue(queued[at]).replay(queued[at + 1], queued[at + 2], services.applier());
        }
    }

    private void runChunk(int chunk, int worker) {
        ChangeQueue queue = threads.queue(worker);
        int start = queue.size();
        boolean hidden = RefKeys.hide(true);
        try {
            shares.get(worker).looping.loop().enter(chunks, chunk);
            visit(shares.get(worker));
        } finally {
            RefKeys.hide(hidden);
        }
        queued[3 * chunk] = worker;
        queued[3 * chunk + 1] = start;
        queued[3 * chunk + 2] = queue.size();
    }

    /** Runs the body on what its loop has entered. */
    private void visit(Share share) {
        LoopPosition loop = share.looping.loop();
        try {
            share.body.body(constants);
        } catch (Throwable thrown) {
            throw new LoopFailure(loop.failedEntity(), thrown);
        } finally {
            loop.leave();
            share.looping.lifecycle().release();
        }
    }

    /** Carries what was thrown, and its entity, to the stepping thread. */
    private static final class LoopFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Entity entity;
        private final Throwable thrown;

        LoopFailure(Entity entity, Throwable thrown) {
            super(null, null, false, false);
            this.entity = entity;
            this.thrown = thrown;
        }
    }
}
