package dev.shoal.hosting;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Asset;
import dev.shoal.extension.Binding;
import dev.shoal.extension.Geometry;
import dev.shoal.extension.StateArray;
import dev.shoal.extension.StateView;
import dev.shoal.layout.ColliderFields;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.raw.Bytes;
import dev.shoal.raw.RefKeys;
import dev.shoal.state.ArrayStore;
import dev.shoal.state.State;
import dev.shoal.storage.Stores;
import dev.shoal.world.Derived;
import dev.shoal.world.Draw;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** One extension's place in a world. */
final class ExtensionHost implements BuiltInHost {
    final List<Runnable> beforeSystems = new ArrayList<>();
    final List<Runnable> afterSystems = new ArrayList<>();
    final List<Runnable> restoreListeners = new ArrayList<>();
    final List<HostedCache<?>> caches = new ArrayList<>();
    final String name;

    private final Extensions registry;
    private final HostContext context;
    private final int revised;
    private final HostedView live;
    private final List<String> stateNames = new ArrayList<>();

    /** {@code revised} is its position in {@link dev.shoal.catalog.Schema#revised}. Shoal's own extensions have Shoal's, which is zero. */
    ExtensionHost(Extensions registry, HostContext context, String name, int revised) {
        this.registry = registry;
        this.context = context;
        this.name = name;
        this.revised = revised;
        live = new HostedView(registry, context, context.state().stores(), revised);
    }

    boolean isBuiltIn() {
        return revised == 0;
    }

    @Override
    public StateView state() {
        return live;
    }

    @Override
    public StateArray<byte[]> bytes(String array) {
        return declare(array, Scalar.INT8, Bytes.BYTE);
    }

    @Override
    public StateArray<int[]> ints(String array) {
        return declare(array, Scalar.INT32, Bytes.INT);
    }

    @Override
    public StateArray<long[]> longs(String array) {
        return declare(array, Scalar.INT64, Bytes.LONG);
    }

    @Override
    public StateRecord record(StructType shape, int rank, boolean replicated) {
        registry.requireOpen();
        stateNames.add(shape.name());
        State state = context.state();
        return new StateRecord(state.stores(), state.fixedStores().declareOptional(shape, rank, replicated));
    }

    @Override
    public void replicate(StateArray<?> array) {
        registry.requireOpen();
        if (!(array instanceof HostedArray<?> own) || !stateNames.contains(own.array.name())) {
            throw new IllegalArgumentException("The extension " + name + " can replicate only its own arrays");
        }
        context.state().arrays().replicate(own.array);
    }

    @Override
    public void migrate(String formerName, Consumer<long[]> conversion) {
        context.state().arrays().declareMigration(qualified(formerName), elements -> {
            context.activity().setWritable(true);
            try {
                conversion.accept(elements);
            } finally {
                context.activity().setWritable(false);
            }
        });
    }

    @Override
    public <C> Supplier<C> cache(Function<LongConsumer, C> make) {
        HostedCache<C> cache = new HostedCache<>(make, context.scratchBudget());
        declare(caches, cache);
        return cache;
    }

    @Override
    public <P> void provide(Class<P> type, Function<Binding, ? extends P> make) {
        registry.addProvider(type, false, new Provider(name, stateNames, make));
    }

    @Override
    public <S> void provideInbox(Class<S> type, Function<Binding, ? extends List<? extends S>> make) {
        registry.addProvider(type, true, new Provider(name, stateNames, make));
    }

    @Override
    public <T> void derive(Derived<T> what, Function<StateView, T> make) {
        registry.addDerivation(what, contents -> make.apply(new HostedView(registry, context, contents, revised)));
    }

    @Override
    public void layer(String layer, BiConsumer<StateView, Draw> drawing) {
        registry.addLayer(
                isBuiltIn() ? layer : name + ":" + layer,
                (contents, draw) -> drawing.accept(
                        contents instanceof Stores ? live : new HostedView(registry, context, contents, revised),
                        draw));
    }

    @Override
    public void reshape(Class<?> collider, Class<?> source, Function<long[], Geometry> make) {
        ColliderFields fields = ColliderFields.of(live.chunks(collider).fields());
        if (fields == null || fields.axes() != 3) {
            throw new IllegalArgumentException(
                    collider.getSimpleName() + " has no Collider with a Shape3, so it cannot be reshaped");
        }
        declare(registry.reshapings, new Reshaping(collider, source, make));
    }

    @Override
    public List<Reshaping> reshapings() {
        return registry.reshapings;
    }

    @Override
    public void beforeSystems(Runnable work) {
        declare(beforeSystems, work);
    }

    @Override
    public void afterSystems(Runnable work) {
        declare(afterSystems, work);
    }

    @Override
    public void onRestore(Runnable listener) {
        declare(restoreListeners, listener);
    }

    @Override
    public Asset asset(String asset) {
        return context.state().constants().asset(asset);
    }

    @Override
    public List<Asset> assets() {
        return context.state().constants().assets();
    }

    @Override
    public int threads() {
        return context.workers().threads();
    }

    @Override
    public void parallel(int tasks, Task task) {
        if (tasks < 0) {
            throw new IllegalArgumentException("Cannot run " + tasks + " tasks");
        }
        context.activity().beginTasks();
        try {
            context.workers().runShared(tasks, (number, thread) -> {
                boolean hidden = RefKeys.hide(true);
                try {
                    task.run(number, thread);
                } finally {
                    RefKeys.hide(hidden);
                }
            });
        } finally {
            context.activity().endTasks();
        }
    }

    @Override
    public MemorySegment allocate(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("Cannot allocate " + bytes + " bytes");
        }
        context.scratchBudget().take(bytes);
        return context.memory().allocate(bytes);
    }

    private <A> StateArray<A> declare(String array, Scalar element, ValueLayout layout) {
        ArrayStore store = context.state().arrays().declare(qualified(array), element);
        stateNames.add(store.name());
        return new HostedArray<>(context, store, layout);
    }

    private <T> void declare(List<T> list, T item) {
        registry.requireOpen();
        list.add(requireNonNull(item));
    }

    private String qualified(String array) {
        registry.requireOpen();
        if (!array.matches("\\w{1,64}")) {
            throw new IllegalArgumentException("The name of an array has from 1 to 64 letters, digits and underscores");
        }
        return "#" + name + ":" + array;
    }

    @Override
    public int viewLagTicks(int seat) {
        return context.state().seats().viewLagTicks(seat);
    }

    @Override
    public int rewindMillis(Class<?> component) {
        return context.state()
                .schema()
                .entry(component)
                .traits(Trait.Rewindable.class)
                .mapToInt(Trait.Rewindable::millis)
                .sum();
    }
}
