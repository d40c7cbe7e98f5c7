package dev.shoal.hosting;

import dev.shoal.extension.Extension;
import dev.shoal.storage.Contents;
import dev.shoal.world.Derived;
import dev.shoal.world.Draw;
import dev.shoal.world.Entity;
import dev.shoal.world.SystemFailedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A world's extensions, in order: Shoal's own, and then those that the game lists. */
public final class Extensions {
    final List<Reshaping> reshapings = new ArrayList<>();

    private final HostContext context;
    private final List<ExtensionHost> hosts = new ArrayList<>();
    private final Map<ParameterKey, Provider> providers = new HashMap<>();
    private final Map<Derived<?>, Function<Contents, ?>> derivations = new HashMap<>();
    private final Map<String, BiConsumer<Contents, Draw>> layers = new LinkedHashMap<>();
    private final List<Runnable> cacheDrops = new ArrayList<>();
    private boolean sealed;

    private record ParameterKey(Class<?> type, boolean inInbox) {
        @Override
        public String toString() {
            return inInbox ? "Inbox<" + type.getName() + ">" : type.getName();
        }
    }

    public Extensions(HostContext context) {
        this.context = context;
    }

    public void install(List<Extension> builtIns) {
        builtIns.forEach(extension -> install(extension, 0));
        List<Supplier<? extends Extension>> listed =
                context.state().schema().game.extensions();
        for (int i = 0; i < listed.size(); i++) {
            install(listed.get(i).get(), 1 + i);
        }
    }

    /** Once the systems are bound, nothing more can be declared. */
    public void seal() {
        sealed = true;
    }

    public Provider provider(Class<?> type, boolean inInbox) {
        Provider provider = providers.get(new ParameterKey(type, inInbox));
        if (provider == null) {
            throw new IllegalArgumentException("A system takes " + new ParameterKey(type, inInbox)
                    + ", which no extension provides. Its extension must call Host.provide in install.");
        }
        return provider;
    }

    @SuppressWarnings("unchecked") // Host.derive ties the two types together.
    public <T> T derive(Derived<T> what, Contents contents) {
        Function<Contents, ?> derivation = derivations.get(what);
        if (derivation == null) {
            throw new IllegalArgumentException("A state cannot derive " + what.name());
        }
        return (T) derivation.apply(contents);
    }

    /** By name, in the order in which they were declared. */
    public Map<String, BiConsumer<Contents, Draw>> layers() {
        return Collections.unmodifiableMap(layers);
    }

    public void runBeforeSystems() {
        for (int i = 0; i < hosts.size(); i++) {
            run(hosts.get(i), hosts.get(i).beforeSystems);
        }
    }

    public void runAfterSystems() {
        for (int i = 0; i < hosts.size(); i++) {
            run(hosts.get(i), hosts.get(i).afterSystems);
        }
    }

    public void tellOfRestore() {
        for (int i = 0; i < hosts.size(); i++) {
            run(hosts.get(i), hosts.get(i).restoreListeners);
        }
    }

    /** For a cache of the engine's own. */
    public void onDropCaches(Runnable drop) {
        cacheDrops.add(drop);
    }

    public void dropCaches() {
        cacheDrops.forEach(Runnable::run);
        hosts.forEach(host -> host.caches.forEach(HostedCache::drop));
    }

    boolean isSealed() {
        return sealed;
    }

    void requireOpen() {
        if (sealed) {
            throw new IllegalStateException("An extension declares its parts while the world is made, and not later");
        }
    }

    void addProvider(Class<?> type, boolean inInbox, Provider provider) {
        requireOpen();
        if (providers.putIfAbsent(new ParameterKey(type, inInbox), provider) != null) {
            throw new IllegalArgumentException(new ParameterKey(type, inInbox) + " is provided twice");
        }
    }

    public <T> void addDerivation(Derived<T> what, Function<Contents, T> make) {
        requireOpen();
        if (derivations.putIfAbsent(what, make) != null) {
            throw new IllegalArgumentException("Two derived values are called " + what.name());
        }
    }

    void addLayer(String name, BiConsumer<Contents, Draw> drawing) {
        requireOpen();
        if (layers.putIfAbsent(name, drawing) != null) {
            throw new IllegalArgumentException("Two layers are called " + name);
        }
    }

    private void install(Extension extension, int revised) {
        String name = extension.name();
        if (hosts.stream().anyMatch(host -> host.name.equals(name))) {
            throw new IllegalArgumentException("Two extensions are called " + name);
        }
        hosts.add(new ExtensionHost(this, context, name, revised));
        extension.install(hosts.getLast());
    }

    /** A library's failure counts as that of a system, so that a match ends in order. */
    private void run(ExtensionHost host, List<Runnable> work) {
        try {
            for (int i = 0; i < work.size(); i++) {
                work.get(i).run();
            }
        } catch (Throwable thrown) {
            if (host.isBuiltIn()) {
                throw thrown;
            }
            throw new SystemFailedException(
                    "The extension " + host.name,
                    Entity.NONE,
                    host.state().tick().number(),
                    thrown);
        }
    }
}
