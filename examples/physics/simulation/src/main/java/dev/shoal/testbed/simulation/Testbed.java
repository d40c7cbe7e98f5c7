package dev.shoal.testbed.simulation;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics2d.Environment2;
import dev.shoal.physics2d.Environment2Mut;
import dev.shoal.physics2d.Physics2;
import dev.shoal.physics3d.Environment3Mut;
import dev.shoal.physics3d.Physics3;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Range;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.WorldOptions;

/** A scene of bodies, which each seat can drag with its mouse. */
@Game(
        ticksPerSecond = 60,
        extensions = {Physics2.class, Physics3.class},
        systems = {Testbed.Build.class, Dragging.class, Physics2.Step.class, Physics3.Step.class})
@SuppressWarnings("exports") // Only the processor reads the list, so the systems need not be public.
public final class Testbed {
    /** How far apart the copies of a scene stand. */
    private static final int SPACING = 250;

    @Setup
    public record Choice(Layout scene, int copies) {}

    @Input
    public record Mouse(
            @Range(min = -4096, max = 4096, fractionBits = 6)
            Vec2 at,

            boolean held) {
        public static final Mouse IDLE = new Mouse(Vec2.ZERO, false);
    }

    private Testbed() {}

    /** With the mesh of the scenes in space. */
    public static WorldOptions data() {
        return WorldOptions.DEFAULT.with(Solids.WAVES);
    }

    static final class Build {
        @Start
        static void build(Choice choice, Environment2Mut environment, Environment3Mut inSpace, Changes changes) {
            inSpace.gravity(Vec3.of(0, -10, 0));
            environment.set(new Environment2(Vec2.of(0, -10), Site.ONE_WAY, 0, Fix.ZERO));
            for (int copy = 0; copy < choice.copies(); copy++) {
                Site site = new Site(changes, Vec2.of((long) SPACING * copy, 0));
                switch (choice.scene()) {
                    case PYRAMID -> Heaps.pyramid(site, 100, true);
                    case SMALL_PYRAMID -> Heaps.pyramid(site, 10, false);
                    case TUMBLER -> Heaps.tumbler(site);
                    case JOINT_GRID -> Heaps.jointGrid(site);
                    case SHAPES -> Heaps.shapes(site);
                    case HINGE -> Mechanisms.hinges(site);
                    case DISTANCE -> Mechanisms.distances(site);
                    case SLIDER -> Mechanisms.sliders(site);
                    case WELD -> Mechanisms.welds(site);
                    case WHEEL -> Mechanisms.car(site);
                    case TARGET -> Mechanisms.targets(site);
                    case PYRAMID3 -> Solids.pyramid(site);
                    case CONVEX_ON_MESH -> Solids.convexOnMesh(site);
                    case RAGDOLLS -> Ragdolls.piles(site);
                    case JOINTS3 -> Solids.joints(site);
                    case EMPTY -> {}
                }
            }
        }
    }
}
