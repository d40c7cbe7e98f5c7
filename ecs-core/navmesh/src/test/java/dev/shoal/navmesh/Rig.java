package dev.shoal.navmesh;

import dev.shoal.collision.Shape2;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.world.Emitted;
import dev.shoal.world.Entity;
import dev.shoal.world.World;
import dev.shoal.world.WorldOptions;
import java.util.List;
import java.util.stream.IntStream;

/** A world on a mesh, and short ways to build and read it in doubles. */
final class Rig implements AutoCloseable {
    final World world;

    Rig(NavMesh.Builder mesh) {
        world = ParkWorld.create(1, WorldOptions.DEFAULT.with(mesh.bake("mesh")));
    }

    static NavMesh.Builder emptyMesh() {
        return new NavMesh.Builder(Fix.ZERO, Fix.TWO);
    }

    /** A square of side 1 for each character but '#', in an area of that name. Rows go along Z. */
    static NavMesh.Builder tiles(List<String> rows) {
        NavMesh.Builder mesh = emptyMesh();
        for (int z = 0; z < rows.size(); z++) {
            for (int x = 0; x < rows.get(z).length(); x++) {
                if (rows.get(z).charAt(x) != '#') {
                    mesh.add(rectangle(x, z, x + 1, z + 1, 0), rows.get(z).substring(x, x + 1));
                }
            }
        }
        return mesh;
    }

    static List<Vec3> rectangle(double lowX, double lowZ, double highX, double highZ, double y) {
        return List.of(vec(lowX, y, lowZ), vec(highX, y, lowZ), vec(highX, y, highZ), vec(lowX, y, highZ));
    }

    static Fix fix(double value) {
        return Fix.nearest(value);
    }

    static Vec3 vec(double x, double y, double z) {
        return Vec3.of(fix(x), fix(y), fix(z));
    }

    static Vec3 at(double x, double z) {
        return vec(x, 0, z);
    }

    static Obstacle crate(double x, double z, double width, double depth) {
        return Obstacle.of(at(x, z), Shape2.box(Vec2.of(fix(width / 2), fix(depth / 2))));
    }

    /** The deepest overlap of any two agents, as a share of the smaller radius. */
    static double overlap(List<Agent> agents) {
        double deepest = 0;
        for (int i = 0; i < agents.size(); i++) {
            for (Agent other : agents.subList(0, i)) {
                Agent agent = agents.get(i);
                deepest = Math.max(
                        deepest,
                        agent.radius()
                                        .plus(other.radius())
                                        .minus(agent.at().distance(other.at()))
                                        .toDouble()
                                / agent.radius().min(other.radius()).toDouble());
            }
        }
        return deepest;
    }

    /** It has a radius of 0.4, and a speed of 3. */
    Entity send(Vec3 from, Vec3 goal) {
        Entity agent = world.spawn(Agent.of(from, fix(0.4), Fix.of(3)));
        world.add(agent, Journey.to(goal));
        return agent;
    }

    Agent get(Entity agent) {
        return AgentView.of(world, agent).get();
    }

    Journey.Status status(Entity agent) {
        return JourneyView.of(world, agent).status();
    }

    MeshPathfinder pathfinder() {
        return world.derive(MeshPathfinder.OF_STATE);
    }

    /** Returns the events of a type in all those ticks. */
    <T> List<T> run(int ticks, Class<T> type) {
        return IntStream.range(0, ticks)
                .boxed()
                .flatMap(_ -> {
                    world.step();
                    return world.events(type).stream().map(Emitted::event);
                })
                .toList();
    }

    void run(int ticks) {
        run(ticks, Park.Told.class);
    }

    @Override
    public void close() {
        world.close();
    }
}
