package dev.shoal.routing;

import dev.shoal.extension.Binding;
import dev.shoal.extension.Extension;
import dev.shoal.extension.Host;
import dev.shoal.extension.StateView;
import dev.shoal.hosting.BuiltInHost;
import dev.shoal.hosting.StateRecord;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Pathfinder;
import dev.shoal.navigation.Route;
import dev.shoal.navigation.Terrain;
import dev.shoal.pathing.InstantPathfinder;
import dev.shoal.pathing.TerrainReader;
import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives systems {@link Terrain}, {@link Navigation} and {@link Route}s. A game that takes none of them has no terrain. */
public final class NavigationExtension implements Extension {
    private static final int TERRAIN_RANK = 4;
    private static final int SEARCHES_RANK = 5;

    /** Null until a system takes one of its parameters. */
    private @Nullable StateRecord terrain;

    private @Nullable Supplier<GridNavigator> navigator;

    @Override
    public String name() {
        return "navigation";
    }

    @Override
    public void install(Host host) {
        host.provide(Terrain.class, binding -> terrain(declare(host), binding));
        host.provide(Navigation.class, binding -> navigation(declare(host), binding));
        host.provideInbox(Route.class, _ -> routes(declare(host)));
        host.derive(Pathfinder.OF_STATE, this::derive);
    }

    /** Declares the state and the work of each tick, at the first call. */
    private Supplier<GridNavigator> declare(Host host) {
        if (navigator == null) {
            StateRecord cells = ((BuiltInHost) host).record(StoredTerrain.SHAPE, TERRAIN_RANK, true);
            StateRecord searches = ((BuiltInHost) host).record(GridNavigator.SHAPE, SEARCHES_RANK, false);
            Supplier<GridNavigator> cache =
                    host.cache(charge -> new GridNavigator(host.state(), cells, searches, charge));
            host.beforeSystems(() -> cache.get().work());
            declareLayers(host, new NavigationLayers(cells, searches), cache);
            terrain = cells;
            navigator = cache;
        }
        return navigator;
    }

    /** Answers are no state, so they are drawn only for the live world, in the tick that found them. */
    private static void declareLayers(Host host, NavigationLayers layers, Supplier<GridNavigator> navigator) {
        host.layer("terrain", layers::drawTerrain);
        host.layer("routes", (state, draw) -> {
            layers.drawSearches(state, draw);
            if (state.equals(host.state())
                    && navigator.get().hasAnswersOf(state.tick().number())) {
                routes(navigator).forEach(route -> NavigationLayers.drawRoute(route, draw));
            }
        });
    }

    private Pathfinder derive(StateView state) {
        if (terrain == null) {
            throw new IllegalArgumentException("No system of this game takes Navigation, so it has no terrain");
        }
        return new InstantPathfinder(new StoredTerrain(state, terrain, _ -> {}).refresh(), state.revision());
    }

    private static Terrain terrain(Supplier<GridNavigator> navigator, Binding binding) {
        binding.beforeSystem(() -> navigator.get().refreshTerrain());
        return new TerrainReader(() -> whileRunning(navigator, binding).tiles());
    }

    private static Navigation navigation(Supplier<GridNavigator> navigator, Binding binding) {
        binding.beforeSystem(() -> navigator.get().load());
        binding.afterSystem(() -> navigator.get().save());
        return new NavigationParameter(() -> whileRunning(navigator, binding));
    }

    private static List<Route> routes(Supplier<GridNavigator> navigator) {
        return new AbstractList<>() {
            @Override
            public int size() {
                return navigator.get().routes().answered();
            }

            @Override
            public Route get(int position) {
                return navigator.get().routes().answer(position);
            }
        };
    }

    private static GridNavigator whileRunning(Supplier<GridNavigator> navigator, Binding binding) {
        binding.requireRunning();
        return navigator.get();
    }
}
