package dev.shoal.engine;

import dev.shoal.extension.Extension;
import dev.shoal.extension.Host;
import dev.shoal.hierarchy.Relations;
import dev.shoal.hosting.Extensions;
import dev.shoal.relations.RelationKeeper;

/** Gives systems and the view {@link Relations}, and keeps the world's {@link RelationKeeper} in step with it. */
record RelationsExtension(RelationKeeper keeper, Extensions registry) implements Extension {
    /** No game's extension can have this name. */
    @Override
    public String name() {
        return "#relations";
    }

    @Override
    public void install(Host host) {
        host.provide(Relations.class, binding -> keeper.parameter(binding::requireRunning));
        host.onRestore(keeper::tellOfRestore);
        registry.addDerivation(Relations.OF_STATE, keeper::derive);
        registry.onDropCaches(keeper::dropCaches);
    }
}
