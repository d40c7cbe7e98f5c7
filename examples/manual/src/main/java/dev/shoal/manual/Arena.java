package dev.shoal.manual;

import dev.shoal.column.Column;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.schema.Before;
import dev.shoal.schema.Component;
import dev.shoal.schema.Config;
import dev.shoal.schema.Each;
import dev.shoal.schema.EntityType;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Input;
import dev.shoal.schema.Job;
import dev.shoal.schema.Length;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.OnRemove;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Start;
import dev.shoal.schema.Struct;
import dev.shoal.schema.Union;
import dev.shoal.schema.Unsigned;
import dev.shoal.schema.Unstored;
import dev.shoal.schema.With;
import dev.shoal.schema.Without;
import dev.shoal.world.Changes;
import dev.shoal.world.Chunk;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Groups;
import dev.shoal.world.Inbox;
import dev.shoal.world.Inputs;
import dev.shoal.world.Outbox;
import dev.shoal.world.Query;
import dev.shoal.world.Tick;
import java.util.List;
import java.util.Map;

/** Knights walk, burn, huddle and die: one small system of each kind. */
@Game(
        ticksPerSecond = 30,
        systems = {Arena.Walk.class, Arena.Burn.class, Arena.Huddle.class, Arena.Reap.class, Arena.Command.class})
final class Arena {
    enum Team {
        RED,
        BLUE
    }

    @Struct
    record Range(Fix low, Fix high) {}

    @Component
    record Health(
            @Unsigned short points,
            Team team,
            Range damage,
            @Unstored String debugName) {}

    @Component
    record Burning() {}

    @Component
    record Position(Vec2 at) {}

    @Component
    record Player(int seat) {}

    @Component
    static class Armour {
        int plates;
    }

    @Component
    static class Shield extends Armour {
        Fix charge = Fix.ONE;
    }

    @EntityType(capacity = 500)
    record Knight(Position position, Health health) {}

    @Singleton
    record Score(int deaths) {}

    @Config
    record Tuning(Fix speed) {}

    @Input
    record Stick(byte x, byte y) {}

    @Event
    record Died(Team team) {}

    @Union
    sealed interface Order {
        record Hold() implements Order {}

        record March(Vec2 to) implements Order {}
    }

    @Component
    record Orders(
            List<Order> queue,
            Map<Team, Integer> grudges,
            @Length(16) String motto) {}

    @Signal
    record Rally(Vec2 at) {}

    static final class Command {
        @OnRemove
        static void fallen(Position position, Outbox<Rally> rallies) {
            rallies.send(new Rally(position.at()));
        }

        @Job
        static void obey(OrdersMut orders, Inbox<Rally> rallies) {
            for (Rally rally : rallies) {
                orders.queue().add(new Order.March(rally.at()));
            }
        }
    }

    static Knight knight(int x) {
        return new Knight(
                new Position(Vec2.of(x, 0)), new Health((short) 2, Team.RED, new Range(Fix.ONE, Fix.TWO), "knight"));
    }

    static final class Walk {
        @Start
        static void enter(Inputs<Stick> sticks, Changes changes) {
            for (int seat = 0; seat < sticks.seats(); seat++) {
                changes.add(changes.spawnFor(seat, knight(100 * seat)), new Player(seat));
            }
        }

        @Each
        static void walk(PositionMut position, PlayerView player, Inputs<Stick> sticks, Tuning tuning, Tick tick) {
            Stick stick = sticks.current(player.seat());
            Vec2 direction = Vec2.of(stick.x(), stick.y()).normalise();
            position.at(position.at().plus(direction.times(tuning.speed().times(tick.delta()))));
        }
    }

    static final class Burn {
        @Job
        @With(Burning.class)
        static void burn(HealthMut health, @Maybe ShieldView shield) {
            if (shield == null) {
                health.points(Math.max(0, health.points() - 1));
            }
        }
    }

    static final class Huddle {
        record Crowds(Groups groups, Column<Vec2> centre) {}

        @Before
        static Crowds find(@Without(Player.class) Query<PositionView> knights) {
            Groups groups = knights.groupByCell(PositionView.AT, Fix.of(10));
            return new Crowds(groups, groups.mean(PositionView.AT));
        }

        @Job
        @Without(Player.class)
        static void huddle(PositionMut.Columns position, Chunk chunk, Crowds crowds, Tick tick) {
            Column<Vec2> centre = crowds.centre().gather(crowds.groups().of(chunk));
            position.at().addScaled(centre.minus(position.at()).normalise(), tick.delta());
        }
    }

    static final class Reap {
        @Each
        static void reap(Entity knight, HealthView health, ScoreMut score, Changes changes, Events<Died> deaths) {
            if (health.points() == 0) {
                score.deaths(score.deaths() + 1);
                deaths.emit(new Died(health.team()));
                changes.destroy(knight);
            }
        }
    }
}
