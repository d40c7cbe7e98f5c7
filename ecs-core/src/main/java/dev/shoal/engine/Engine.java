package dev.shoal.engine;

import dev.shoal.changes.ChangeApplier;
import dev.shoal.extension.Extension;
import dev.shoal.grouping.GroupingContext;
import dev.shoal.grouping.GroupingPool;
import dev.shoal.hosting.Extensions;
import dev.shoal.hosting.HostContext;
import dev.shoal.output.LogFormat;
import dev.shoal.output.TickOutput;
import dev.shoal.raw.Floats;
import dev.shoal.raw.RefKeys;
import dev.shoal.relations.RelationKeeper;
import dev.shoal.simd.Kernels;
import dev.shoal.state.Activity;
import dev.shoal.state.EntityReader;
import dev.shoal.state.EventLog;
import dev.shoal.state.MemoryLimits;
import dev.shoal.state.OriginKeys;
import dev.shoal.state.ResultStore;
import dev.shoal.state.State;
import dev.shoal.storage.Budget;
import dev.shoal.storage.Memory;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.JobPath;
import dev.shoal.world.SystemFailedException;
import dev.shoal.world.SystemTimer;
import dev.shoal.world.TickInput;
import dev.shoal.world.WorldOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steps a state: it owns the threads, the scratch memory and the systems' runners, none of which is state. */
public final class Engine implements AutoCloseable {
    /** In place of a system: the input has been taken, and the extensions have done their first work. */
    public static final int BEFORE_SYSTEMS = -1;

    private final State state;
    private final Activity activity;
    private final Services services;
    private final Kernels kernels;
    private final @Nullable SystemTimer timer;
    private final List<SystemRunner> runners = new ArrayList<>();
    private final Changes edits;
    private final Observers observers;

    /** Null unless only some systems run. */
    private @Nullable BitSet chosen;

    /** Null unless it predicts for a thin client. */
    private @Nullable OwnRowsFirst ownRows;

    /** Null unless a tick is being traced. */
    private @Nullable IntConsumer afterEachTurn;

    public Engine(State state, Memory memory) {
        this.state = state;
        WorldOptions options = state.options();
        activity = new Activity(state.schema().game.ticksPerSecond());
        kernels = new Kernels(options.simd());
        Budget scratchBudget =
                MemoryLimits.budget("The world's scratch memory", "withScratchLimitBytes", options.scratchLimitBytes());
        timer = options.timer();
        Threads threads = new Threads(options, kernels, memory, scratchBudget);
        state.stores().marshal().heap().lockWhile(threads.workers()::isParallel);
        services = new Services(
                state,
                activity,
                new ChangeApplier(state, new OriginKeys(state.variables()), new EventLog(state.schema())),
                new TickCommands(state.schema(), state.seats()),
                new GroupingPool(new GroupingContext(
                        state.schema(),
                        state.stores(),
                        state.entities(),
                        activity,
                        threads.workers(),
                        threads.systemScratch(),
                        scratchBudget)),
                threads,
                new Extensions(new HostContext(state, activity, threads.workers(), memory, scratchBudget)),
                new RelationKeeper(state),
                new TickOutput(new LogFormat(state.constants())));
        observers = new Observers(services.output(), state.schema().systemNames.size());
        edits = new SystemScope(services, new Turn(services, Activity.EDIT, "", null), threads.systemScratch(), null)
                .changes();
    }

    /** Installs Shoal's own extensions and the game's, and makes the systems' arguments. */
    public void bind(List<Extension> builtIns, List<SystemDefinition> systems) {
        extensions()
                .addDerivation(
                        WorldInternals.OF_STATE,
                        contents -> new WorldInternals(this, new EntityReader(state, contents)));
        extensions()
                .install(Stream.concat(
                                builtIns.stream(),
                                Stream.of(new RelationsExtension(services.relations(), extensions())))
                        .toList());
        Turn outer = null;
        for (SystemDefinition system : systems) {
            while (outer != null && outer.lastSystem() < runners.size()) {
                outer = outer.outer;
            }
            runners.add(new SystemRunner(services, runners.size(), system, outer));
            outer = runners.getLast().turn;
        }
        extensions().seal();
    }

    public Extensions extensions() {
        return services.extensions();
    }

    public Observers observers() {
        return observers;
    }

    public EventLog events() {
        return services.applier().events();
    }

    public boolean usesSimd() {
        return kernels.usesLanes();
    }

    /** From now on, only this system runs, with those within it if it is a group. */
    public void isolate(int system) {
        chosen = new BitSet();
        chosen.set(system, runners.get(system).turn.lastSystem() + 1);
    }

    /** From now on, only these systems run, with the groups around them and the systems within them. Their loops take only some entities. */
    public void predictOnly(int[] systems, LongPredicate looped) {
        BitSet running = new BitSet();
        for (int system : systems) {
            running.set(system, runners.get(system).turn.lastSystem() + 1);
            for (Turn outer = runners.get(system).turn.outer; outer != null; outer = outer.outer) {
                running.set(outer.system);
            }
        }
        OwnRowsFirst rows = new OwnRowsFirst(state, looped);
        runners.forEach(runner -> runner.limitLoop(rows));
        chosen = running;
        ownRows = rows;
    }

    /** Runs the {@code @Start} methods. */
    public void start() {
        requireExactFloats();
        activity.setWritable(true);
        boolean hidden = RefKeys.hide(true);
        try {
            services.output()
                    .keepLinesOf(() -> runners.stream()
                            .filter(runner -> takesPart(runner.turn.system))
                            .forEach(runner -> runner.run(true)));
            settleRelations(0, true);
            takeResult(0);
        } finally {
            RefKeys.hide(hidden);
        }
        activity.setWritable(false);
        state.entities().moves().bury();
    }

    /** Takes the next tick's input. A refusal changes nothing. */
    public void accept(TickInput input) {
        requireExactFloats();
        services.commands().accept(input);
        long[] setups = null;
        if (!input.seatSetups().isEmpty()) {
            input.seatSetups().keySet().forEach(state.seats()::check);
            setups = state.setups().prepare(state.stores(), input.seatSetups());
        }
        state.seats().accept(input);
        if (setups != null) {
            state.setups().fill(setups);
        }
    }

    /** Computes the tick whose input was accepted. */
    public void step() {
        long tick = state.variables().tick(state.stores()) + 1;
        observers.begin(tick);
        activity.beginTick(tick);
        state.variables().beginTick(tick);
        state.validity().renew();
        events().clear();
        activity.setWritable(true);
        boolean hidden = RefKeys.hide(true);
        try {
            settleRelations(tick - 1, false);
            extensions().runBeforeSystems();
            settleRelations(tick - 1, false);
            runSystems(tick);
            extensions().runAfterSystems();
            settleRelations(tick, true);
            takeResult(tick);
        } finally {
            RefKeys.hide(hidden);
            activity.setWritable(false);
            state.validity().renew();
        }
        state.signals().expire(tick, runners.size());
        state.entities().moves().bury();
        state.entities().tables().sweepIfSparse();
    }

    /** Returns the checksum after each system of the tick that {@code step} computes. */
    public long[] trace(Runnable step) {
        LongStream.Builder checksums = LongStream.builder();
        trace(step, system -> {
            if (system != BEFORE_SYSTEMS) {
                checksums.add(state.checksum(state.stores()));
            }
        });
        return checksums.build().toArray();
    }

    /** Calls back within the tick that {@code step} computes: with {@link #BEFORE_SYSTEMS}, and then with the id of each system that has had its turn. */
    public void trace(Runnable step, IntConsumer afterTurn) {
        afterEachTurn = afterTurn;
        try {
            step.run();
        } finally {
            afterEachTurn = null;
        }
    }

    /** Takes a name as {@link SystemScope#mayWrite} does. */
    public List<String> systemsThatWrite(String name) {
        return IntStream.range(0, runners.size())
                .filter(id -> runners.get(id).writes(name))
                .mapToObj(state.schema().systemNames::get)
                .toList();
    }

    public List<JobPath> jobPaths() {
        return runners.stream().flatMap(runner -> runner.path().stream()).toList();
    }

    public Changes beginEdit() {
        observers.changed();
        services.relations().beginEdit();
        activity.begin(Activity.EDIT);
        services.applier().origins().beginEdit(state.variables().tick(state.stores()));
        return edits;
    }

    public void endEdit() {
        try {
            services.applier().origins().endEdit();
            state.entities().moves().apply(false);
            services.relations().endEdit();
        } finally {
            state.signals().deliver(state.variables().tick(state.stores()), runners.size(), false);
            services.endTurn();
            state.entities().tables().sweepIfGrown();
        }
    }

    @Override
    public void close() {
        services.threads().close();
    }

    /** Outside any system's turn, so hooks hear of what it destroys as of an edit after a tick. */
    private void settleRelations(long afterTick, boolean followParents) {
        if (!services.relations().isNeeded()) {
            return;
        }
        try {
            services.relations().settle(true);
            if (followParents) {
                services.relations().followParents();
            }
            state.signals().deliver(afterTick, runners.size(), true);
        } catch (RuntimeException thrown) {
            throw new SystemFailedException(
                    "The upkeep of relations", Entity.NONE, activity.tick().number(), thrown);
        } finally {
            services.endTurn();
        }
    }

    private void takeResult(long tick) {
        ResultStore result = state.result();
        if (result != null) {
            result.takeFrom(events(), tick, state);
        }
    }

    private void requireExactFloats() {
        if (state.schema().hasFloats && !Floats.keepsSubnormals()) {
            throw new IllegalStateException(
                    "Native code has set the thread " + Thread.currentThread().getName()
                            + " to flush subnormal floats to zero, so its results would differ from other machines'. Step the world on another thread.");
        }
    }

    private void runSystems(long tick) {
        endTurn(BEFORE_SYSTEMS);
        observers.skipLap();
        int lastSkipped = -1;
        for (int id = 0; id < runners.size(); id++) {
            SystemRunner runner = runners.get(id);
            runner.turn.queues.takeNewItems();
            if (id > lastSkipped && takesPart(id) && !takeTurn(runner, tick)) {
                lastSkipped = runner.turn.lastSystem();
            }
            state.signals().expire(tick, id);
            endTurn(id);
        }
    }

    private boolean takesPart(int system) {
        return chosen == null || chosen.get(system);
    }

    /** Returns whether the systems within it are to run. */
    private boolean takeTurn(SystemRunner runner, long tick) {
        Turn turn = runner.turn;
        boolean runs = state.variables().isEnabled(state.stores(), turn.system)
                && (turn.group == null || turn.group.isDue(tick));
        if (runs && ownRows != null) {
            ownRows.arrange();
        }
        if (runs) {
            runTimed(runner);
            observers.lap(turn.system);
        }
        if (runs || turn.group == null) {
            turn.queues.clear();
        }
        return runs && runner.proceeded();
    }

    private void endTurn(int system) {
        if (afterEachTurn != null) {
            afterEachTurn.accept(system);
            observers.skipLap();
        }
    }

    private void runTimed(SystemRunner runner) {
        long began = timer == null ? 0 : System.nanoTime();
        if (SystemEvent.Recorder.isOn()) {
            SystemEvent.around(runner.type(), activity.tick().number(), runner);
        } else {
            runner.run(false);
        }
        if (timer != null) {
            timer.ran(runner.type(), System.nanoTime() - began);
        }
    }
}
