package dev.shoal.brawler.schema;

import dev.shoal.brawler.schema.Tuning.Buff;
import dev.shoal.brawler.schema.Tuning.Weapon;
import dev.shoal.collision.Collider;
import dev.shoal.collision.Shape2;
import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Event;
import dev.shoal.schema.Quantised;
import dev.shoal.schema.Unsent;
import dev.shoal.world.TickTimer;

/** What stands, lies and flies in the arena. */
public final class Arena {
    /** The layers. The sheet of prefabs has the walls' too. */
    public static final int WALLS = 1;

    public static final int PICKUPS = 2;
    public static final int HEROES = 0xF0;

    private Arena() {}

    public static int layerOf(int team) {
        return 0x10 << team;
    }

    /** A wall or a turret. Nothing writes it, so the space indexes it once. */
    @Component
    public record Fixture(Vec2 at, Fix turn, Shape2 shape, Collider collider) {}

    /** A hero or a pickup. */
    @Component
    public record Body(@Quantised(fractionBits = 5) Vec2 at, Shape2 shape, Collider collider) {}

    @Component
    public record Turret(Ref<Weapon> weapon) {}

    @Component
    public record Gun(
            @Quantised(fractionBits = 5) Vec2 aim, @Unsent TickTimer loaded) {}

    @Component
    public record Pickup(Ref<Buff> buff, TickTimer returns) {}

    /** A bullet, which hurts what is on the layers of {@code prey}. */
    @Component
    public record Shot(
            @Quantised(fractionBits = 5) Vec2 at,
            @Quantised(fractionBits = 5) Vec2 perTick,
            @Unsent int ticksLeft,
            @Unsent int damage,
            int seat,
            @Unsent int prey) {}

    @Event
    public record Spark(
            @Quantised(fractionBits = 5) Vec2 at,
            @Quantised(fractionBits = 3) Vec2 normal,
            boolean flesh) {}
}
