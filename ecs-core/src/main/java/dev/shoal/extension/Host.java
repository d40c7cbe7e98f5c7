package dev.shoal.extension;

import dev.shoal.data.Asset;
import dev.shoal.world.Derived;
import dev.shoal.world.Draw;
import dev.shoal.world.WorldState;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * One world, as one extension sees it. The methods that declare something work only until the world is made, and then throw
 * {@link IllegalStateException}. A name has up to 64 letters, digits and underscores, and belongs to this extension alone.
 */
public interface Host {
    /** The live state. */
    StateView state();

    /** Declares an array of state, empty at first. It is snapshotted, hashed and saved with the world. */
    StateArray<byte[]> bytes(String name);

    /** As {@link #bytes}. A save's narrower array of this name loads into it. */
    StateArray<int[]> ints(String name);

    /** As {@link #ints}. */
    StateArray<long[]> longs(String name);

    /** Declares that every thin client gets an array. The others read as empty there. */
    void replicate(StateArray<?> array);

    /**
     * Declares what to do with an array that an old save has and this extension no longer does. The conversion runs once
     * everything else is loaded, and may write the state. Without one, such a save is refused.
     */
    void migrate(String formerName, Consumer<long[]> conversion);

    /**
     * Declares a cache: an object that is made at its first use, and may be dropped between any two ticks. A new one must give the
     * same answers as an old one, so it has to check itself against the state, as with {@link ComponentChunks#version}.
     *
     * @param make takes a function to call before the cache grows, with the bytes, which count against the scratch limit
     */
    <C> Supplier<C> cache(Function<LongConsumer, C> make);

    /** Declares how to make a system's parameter, whose type is marked {@link Provided}. Each thread of a job gets its own. */
    <P> void provide(Class<P> type, Function<Binding, ? extends P> make);

    /** As {@link #provide}, for {@code Inbox<S>}. The inbox shows whatever the list holds when it is read. */
    <S> void provideInbox(Class<S> type, Function<Binding, ? extends List<? extends S>> make);

    /** Declares what {@link WorldState#derive} makes. It runs on the caller's thread, and must not use a cache. */
    <T> void derive(Derived<T> what, Function<StateView, T> make);

    /**
     * Declares a layer of the inspector's map, such as {@code "heat"}. The function draws any state, on the caller's thread. It must
     * change nothing, and use no cache.
     */
    void layer(String name, BiConsumer<StateView, Draw> drawing);

    /**
     * Declares that a further component gives a 3D collider of the same entity its form, for queries and contacts. The collider keeps
     * only the radius of its own shape. Of two such components, the one that was declared later counts.
     *
     * @param collider the component that has the collider
     * @param make takes all columns of the source, in the order of {@link ComponentChunks#fields}, and must depend on nothing else. It runs on any thread.
     */
    void reshape(Class<?> collider, Class<?> source, Function<long[], Geometry> make);

    /** Declares work for the start of each tick. Extensions take turns in the order in which the game lists them. */
    void beforeSystems(Runnable work);

    /** As {@link #beforeSystems}, after each tick's last system. */
    void afterSystems(Runnable work);

    /** Declares what to do after a restore or a load, such as to forget part of a cache. It cannot write the state. */
    void onRestore(Runnable listener);

    /** An asset from the world's options. Throws {@link IllegalArgumentException} if they have none of this name. */
    Asset asset(String name);

    /** All assets of the world's options, in the order of their names. */
    List<Asset> assets();

    /** The number of threads that {@link #parallel} may use. No result may depend on it. */
    int threads();

    /**
     * Runs tasks on the world's threads in any order, and returns when all are done. They may write different elements and
     * different chunks, but resize nothing. A job or another task cannot call this.
     */
    void parallel(int tasks, Task task);

    /** Memory outside the heap, which is no part of the state. It counts against the scratch limit, and is freed when the world is closed. */
    MemorySegment allocate(long bytes);

    /** One of several pieces of work. */
    @FunctionalInterface
    interface Task {
        /** Both count from zero. No two tasks run on one {@code thread} at once. */
        void run(int task, int thread);
    }
}
