package dev.shoal.navmesh;

import dev.shoal.math.Vec3;
import dev.shoal.world.Derived;
import dev.shoal.world.WorldState;

/** Finds routes at once, with no budget, on a copy of a state's terrain: for the view and for tools. It serves one thread. */
public interface MeshPathfinder extends MeshTerrain {
    /** For {@link WorldState#derive}. */
    Derived<MeshPathfinder> OF_STATE = new Derived<>("the mesh's pathfinder");

    /** The route that a {@link MeshNavigation#request} would get. */
    MeshRoute find(Vec3 from, Vec3 goal);
}
