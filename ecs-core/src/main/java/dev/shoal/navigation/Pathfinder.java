package dev.shoal.navigation;

import dev.shoal.math.Vec2i;
import dev.shoal.world.Derived;
import dev.shoal.world.WorldState;

/** Finds routes at once, with no budget, on a copy of a state's terrain: for the view and for tools. It serves one thread. */
public interface Pathfinder extends Terrain {
    /** For {@link WorldState#derive}. */
    Derived<Pathfinder> OF_STATE = new Derived<>("the pathfinder");

    /** The route that a {@link Navigation#request} would get. */
    Route find(Vec2i from, Vec2i goal, int size);
}
