package dev.shoal.testbed.launcher;

import dev.shoal.testbed.simulation.Layout;
import dev.shoal.testbed.simulation.Testbed;
import dev.shoal.testbed.simulation.TestbedWorld;
import dev.shoal.world.TickInput;
import dev.shoal.world.World;
import java.util.stream.IntStream;

/** Runs each scene for a while, in one JVM. examples/compatibility/arm runs it too. */
final class EveryScene {
    private EveryScene() {}

    static int ticksOf(Layout scene) {
        return switch (scene) {
            case PYRAMID, JOINT_GRID -> 12;
            case PYRAMID3, RAGDOLLS -> 36;
            case TUMBLER -> 60;
            case CONVEX_ON_MESH -> 100;
            default -> 200;
        };
    }

    public static void main(String[] args) {
        for (Layout scene : Layout.values()) {
            try (World world =
                    TestbedWorld.create(1, Testbed.data().withThreads(2).with(new Testbed.Choice(scene, 1)))) {
                IntStream.range(0, ticksOf(scene)).forEach(_ -> world.step(TickInput.of(Testbed.Mouse.IDLE)));
                System.out.printf("%s checksum=%016x%n", scene, world.checksum());
            }
        }
    }
}
