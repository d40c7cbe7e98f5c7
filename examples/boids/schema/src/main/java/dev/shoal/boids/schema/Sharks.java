package dev.shoal.boids.schema;

import dev.shoal.boids.schema.Bodies.Heading;
import dev.shoal.boids.schema.Bodies.Position;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.Input;
import dev.shoal.schema.Press;
import dev.shoal.schema.Singleton;

/** The players. */
public final class Sharks {
    public static final int MAX_PLAYERS = 8;

    private Sharks() {}

    @Input
    public record Controls(
            boolean left, boolean right, @Press boolean dash) {}

    @EntityType(capacity = MAX_PLAYERS)
    public record Shark(Position position, Heading heading, Course course, Player player, Dash dash) {}

    /** From +Z towards +X. */
    @Component
    public record Course(Fix degrees) {}

    @Component
    public record Player(int seat, int score, Fix scale) {}

    @Component
    public record Dash(int ticksLeft, int cooldownTicks) {}

    /** {@code winner} is a seat, once the match is over. */
    @Singleton
    public record Score(int total, boolean over, int winner) {}

    @Event
    public record DashStarted(int seat) {}

    @Event
    public record DashEnded(int seat) {}

    @Event
    public record FishEaten(int seat, Vec3 at) {}
}
