package dev.shoal.manual.castle;

import dev.shoal.collision.Shape3;
import dev.shoal.data.Asset;
import dev.shoal.data.DataSource;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Environment3Mut;
import dev.shoal.physics3d.Hull3;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.Physics3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.schema.Game;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.WorldOptions;
import java.nio.file.Path;

/** A barrel falls into a level. */
@Game(
        ticksPerSecond = 60,
        extensions = Physics3.class,
        systems = {Castle.Build.class, Physics3.Step.class})
final class Castle {
    static final class Build {
        @Start
        static void build(Environment3Mut environment, Changes changes) {
            environment.gravity(Vec3.of(0, -10, 0));
            Entity level = changes.spawn(StaticBody3.of(Vec3.ZERO, Shape3.POINT));
            changes.add(level, Mesh3.of("castle.level"));
        }
    }

    public static void main(String[] args) {
        Asset level = Asset.read(DataSource.folder(Path.of("baked")), "castle.level");
        try (CastleWorld world = CastleWorld.create(1, WorldOptions.DEFAULT.with(level))) {
            Entity barrel = world.spawn(Body3.of(Vec3.of(0, 5, 0), Shape3.POINT));
            world.add(barrel, Hull3.cylinder(Fix.HALF, Fix.HALF, 12));
            for (int tick = 0; tick < 120; tick++) {
                world.step();
            }
            System.out.println(Body3View.of(world, barrel).at());
        }
    }
}
