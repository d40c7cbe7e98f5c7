package dev.shoal.fighter.schema;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Component;
import dev.shoal.schema.Event;
import dev.shoal.schema.Input;
import dev.shoal.schema.Press;
import dev.shoal.schema.Range;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Sparse;
import dev.shoal.schema.Struct;
import dev.shoal.world.Entity;
import java.util.List;

/** The fighters, and the components that their moves give them. */
public final class Fighters {
    public static final int MOST = 4;

    private Fighters() {}

    /** {@code x} is left or right, and {@code y} is down or up. */
    @Input
    public record Pad(
            @Range(min = -1, max = 1) int x,
            @Range(min = -1, max = 1) int y,
            @Press boolean jump,
            @Press boolean attack,
            @Press boolean grab) {
        public static final Pad STILL = new Pad(0, 0, false, false, false);
    }

    /** {@code facing} is -1 or 1. The more {@code damage} a fighter has, the further a blow throws it.  */
    @Component
    public record Fighter(int seat, int lives, int damage, int facing, boolean airJump) {}

    /** What the player or the bot wants. */
    @Component
    public record Intent(int x, int y, boolean jump, boolean attack, boolean grab) {}

    /** {@code launch} is the velocity that it gives a fighter without damage who stands to the right. */
    @Struct
    public record Blow(int damage, Vec2 launch) {}

    /** A circle that hurts each other fighter once. */
    @Component
    public record Hitbox(Vec2 at, Fix radius, int damage, Vec2 launch, List<Entity> struck) {}

    /** A blow has landed, and the fighter is still to reel from it. */
    @Component
    public record Struck(Vec2 velocity) {}

    @Component
    @Sparse
    public record Invulnerable() {}

    @Signal
    public record Hurt(Entity victim, Entity by, Blow blow, int direction) {}

    @Event
    public record Impact(Vec2 at, int damage) {}
}
