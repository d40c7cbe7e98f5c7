package dev.shoal.engine;

import static java.util.Objects.requireNonNull;

import dev.shoal.catalog.LeafField;
import dev.shoal.catalog.Schema;
import dev.shoal.changes.ChangeQueue;
import dev.shoal.changes.ChangeRequests;
import dev.shoal.changes.Requester;
import dev.shoal.codec.DeclaredType;
import dev.shoal.codec.WordBuffer;
import dev.shoal.hosting.Provider;
import dev.shoal.math.Rng;
import dev.shoal.output.SystemOutput;
import dev.shoal.query.LoopPosition;
import dev.shoal.query.MatchingTables;
import dev.shoal.scratch.Scratch;
import dev.shoal.state.State;
import dev.shoal.state.WorldVariables;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Filter;
import dev.shoal.world.Groups;
import dev.shoal.world.Inbox;
import dev.shoal.world.Outbox;
import dev.shoal.world.PerSeat;
import dev.shoal.world.Tick;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the arguments of one system's methods for one thread, and knows what they can write. */
public final class SystemScope implements Requester, SystemOutput.Origin {
    /** Stands among the written names for what {@link Changes} can do. */
    public static final String ANYTHING = "*";

    private final Services services;
    private final State state;
    private final int system;
    private final Turn turn;
    private final Scratch scratch;
    private final boolean inJob;
    private final ChangeRequests requests;
    private final ComponentHooks hooks;
    private final LifecycleHooks lifecycle = new LifecycleHooks();

    /** The declarations that the arguments made so far can write, as a {@link dev.shoal.world.Difference} names them. */
    private final Set<String> written = new HashSet<>();

    private @Nullable LoopPosition loop;
    private boolean takesOutput;

    /** {@code queue} is null unless it serves a job. */
    SystemScope(Services services, Turn turn, Scratch scratch, @Nullable ChangeQueue queue) {
        this.services = services;
        this.state = services.state();
        this.turn = turn;
        system = turn.system;
        this.scratch = scratch;
        inJob = queue != null;
        hooks = new ComponentHooks(state, turn.queues);
        requests = new ChangeRequests(state, this, queue != null ? queue : services.applier());
    }

    public State state() {
        return state;
    }

    public Scratch scratch() {
        return scratch;
    }

    public Tick tick() {
        return turn.tick();
    }

    /** The number of the world's tick, whatever clock the system runs on. */
    long worldTick() {
        return services.activity().tick().number();
    }

    public MatchingTables select(Filter filter) {
        return new MatchingTables(state.schema(), state.stores(), filter);
    }

    public Turn turn() {
        return turn;
    }

    public void bindLoop(LoopPosition position) {
        loop = position;
    }

    public void mayWrite(String name) {
        written.add(name);
    }

    public Changes changes() {
        mayWrite(ANYTHING);
        return requests;
    }

    public <T> Events<T> events(DeclaredType<T> type) {
        return requests.events(type);
    }

    public <T> Outbox<T> outbox(DeclaredType<T> type) {
        mayWrite(type.toString());
        return requests.events(type)::emit;
    }

    public <T> Inbox<T> inbox(DeclaredType<T> type) {
        return new SignalInbox<>(this, type, turn.queues.of(state.schema().entry(type.type)), new WordBuffer());
    }

    public <T> void hook(DeclaredType<T> component, boolean added, BiConsumer<Entity, T> method) {
        hooks.add(component, added, method);
    }

    public <T> Commands<T> commands(DeclaredType<T> type) {
        return services.commands().reader(type);
    }

    /** A config or a setup of the match. If it has a part that can be changed, each call gives a fresh copy. */
    public <T> Supplier<T> copiesOf(DeclaredType<T> type) {
        List<Object> values = state.constants().of(state.schema().entry(type.type));
        T first = type.type.cast(values.getFirst());
        return type.isMutable() ? () -> type.type.cast(values.getFirst()) : () -> first;
    }

    public <T> PerSeat<T> perSeat(DeclaredType<T> type) {
        Schema.Entry entry = state.schema().entry(type.type);
        int seats = state.constants().of(entry).size();
        return new PerSeat<>() {
            @Override
            public int seats() {
                return seats;
            }

            @Override
            public T of(int seat) {
                return type.type.cast(state.setups()
                        .constants(state.stores())
                        .of(entry)
                        .get(state.seats().check(seat)));
            }
        };
    }

    public Rng rng() {
        mayWrite(WorldVariables.WORLD);
        WorldVariables variables = state.variables();
        return new Rng() {
            @Override
            public long state() {
                requireRunning();
                return variables.randomState();
            }

            @Override
            protected void state(long next) {
                variables.setRandomState(next);
            }
        };
    }

    /** A parameter of an extension's. With {@code inInbox}, the type is that of an inbox's signals. */
    public Object provided(Class<?> type, List<Class<?>> typeArguments, boolean inInbox, boolean changesState) {
        Provider provider = services.extensions().provider(type, inInbox);
        Object made = provider.make().apply(new ParameterBinding(this, lifecycle, typeArguments));
        if (changesState) {
            written.addAll(provider.stateNames());
        }
        return inInbox ? new ListInbox<>(this, "#" + provider.extension(), (List<?>) made) : type.cast(made);
    }

    public Groups group(MatchingTables selection, LeafField<?> field, long cellSize) {
        requireRunning();
        if (inJob) {
            throw new IllegalStateException(
                    "A job cannot group. Group in @Before, and return the groups in its record.");
        }
        return services.groupings().group(selection, field, cellSize);
    }

    public SystemOutput output() {
        takesOutput = true;
        return new SystemOutput(services.output(), state.schema().systemNames.get(system), this);
    }

    /** Whether somebody listens to what it may log or draw, which a job in lanes would leave out. */
    public boolean isHeard() {
        return takesOutput && services.output().isWanted();
    }

    @Override
    public Entity entity() {
        return loop == null ? hooks.current() : loop.blamed();
    }

    @Override
    public int chunkStart() {
        return loop == null ? 0 : loop.firstIndex();
    }

    @Override
    public long cause() {
        return loop == null ? hooks.cause() : loop.cause();
    }

    @Override
    public void requireRunning() {
        services.activity().requireRunning(system);
    }

    LoopPosition loop() {
        return requireNonNull(loop);
    }

    LifecycleHooks lifecycle() {
        return lifecycle;
    }

    ComponentHooks hooks() {
        return hooks;
    }

    boolean writes(String name) {
        return written.contains(name);
    }
}
