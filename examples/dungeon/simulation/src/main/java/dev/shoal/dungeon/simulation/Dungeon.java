package dev.shoal.dungeon.simulation;

import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape3;
import dev.shoal.data.Asset;
import dev.shoal.data.DataSource;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.navmesh.Agent;
import dev.shoal.navmesh.MeshNavigation;
import dev.shoal.navmesh.Navigator;
import dev.shoal.physics3d.Environment3Mut;
import dev.shoal.physics3d.Mesh3;
import dev.shoal.physics3d.Physics3;
import dev.shoal.physics3d.StaticBody3;
import dev.shoal.schema.Component;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import dev.shoal.schema.Result;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.TickTimer;
import dev.shoal.world.WorldOptions;
import java.util.List;

/** Heroes shove barrels and a ball into a circle. Whoever touched a thing last gets its points, and the first to have enough wins. Monsters hunt them. */
@Game(
        ticksPerSecond = 60,
        extensions = {Physics3.class, Navigator.class},
        systems = {
            Dungeon.Build.class,
            Places.Survey.class,
            Heroes.Enter.class,
            Goods.Supply.class,
            Heroes.Walk.class,
            Heroes.Shove.class,
            Physics3.Step.class,
            Heroes.Touch.class,
            Goods.Score.class,
            Goods.Obstruct.class,
            Monsters.Wards.class,
            Monsters.Hunt.class,
            Navigator.Step.class
        })
@SuppressWarnings("exports") // Only the processor reads the list, so the systems need not be public.
public final class Dungeon {
    public static final int MOST_HEROES = 4;
    public static final int POINTS_TO_WIN = 10;
    public static final Fix GOAL_RADIUS = Fix.ratio(3, 2);

    /** The names of the assets, and of the material and the area that a ward closes to monsters. */
    public static final String LEVEL = "keep.level";

    public static final String NAVMESH = "keep.navmesh";
    public static final String DOOR = "door";

    static final int STONE = 1;
    static final int MOVERS = 2;

    @Input
    public record Pad(
            @Range(min = -1, max = 1, fractionBits = 4) Vec2 stick,
            @Press boolean jump,
            @Press boolean shove) {
        public static final Pad STILL = new Pad(Vec2.ZERO, false, false);
    }

    @Component
    public record Hero(int seat, int points, Vec3 facing, TickTimer recovery) {}

    /** A barrel or the ball. {@code seat} is who touched it last, or -1. */
    @Component
    public record Good(int points, int seat) {}

    /** It is an {@link Agent}, and rests after a catch. */
    @Component
    public record Monster(TickTimer rest) {}

    /** Points on the level's floors. What falls below the abyss comes back. */
    @Singleton
    public record Sites(
            Vec3 goal, List<Vec3> starts, List<Vec3> stocks, List<Vec3> lairs, List<Vec3> doors, Fix abyss) {}

    @Result
    public record Victory(int seat) {}

    private Dungeon() {}

    /** With the level that the build baked. */
    public static WorldOptions keep() {
        DataSource baked = DataSource.classPath(Dungeon.class, "dungeon-data");
        return WorldOptions.DEFAULT.with(Asset.read(baked, LEVEL)).with(Asset.read(baked, NAVMESH));
    }

    /** The wards on the doors are up for five seconds in each fifteen. */
    public static boolean areWardsUp(long tick) {
        return tick % 900 < 300;
    }

    static final class Build {
        @Start
        static void build(Environment3Mut environment, MeshNavigation navigation, Changes changes) {
            navigation.reset(NAVMESH);
            environment.gravity(Vec3.of(0, -20, 0));
            changes.add(
                    changes.spawn(StaticBody3.of(Vec3.ZERO, Shape3.POINT).withCollider(Collider.on(STONE))),
                    Mesh3.of(LEVEL));
        }
    }
}
