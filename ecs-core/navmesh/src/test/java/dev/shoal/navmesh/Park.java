package dev.shoal.navmesh;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.schema.Component;
import dev.shoal.schema.Each;
import dev.shoal.schema.Event;
import dev.shoal.schema.Game;
import dev.shoal.schema.Length;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.PerTick;
import dev.shoal.schema.Start;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Events;
import dev.shoal.world.Inbox;

/** A game that has nothing but navigation, and shows its signals as events. */
@Game(
        ticksPerSecond = 30,
        extensions = Navigator.class,
        systems = {Park.Keeping.class, Navigator.Step.class, Park.Listening.class})
final class Park {
    /** Becomes a call in the next tick. */
    @Component
    record Ask(Vec3 from, Vec3 goal) {}

    @Component
    record Cost(@Length(20) String area, int cost) {}

    @Component
    record Budget(int nodes) {}

    @Event
    record Answered(Entity asker, boolean reachesGoal, Fix cost) {}

    @Event
    record Told(Entity agent) {}

    private Park() {}

    static final class Keeping {
        @Start
        static void open(MeshNavigation navigation) {
            navigation.reset("mesh");
        }

        @Each
        static void keep(
                Entity entity,
                @Maybe AskView ask,
                @Maybe CostView cost,
                @Maybe BudgetView budget,
                MeshNavigation navigation,
                Changes changes) {
            if (ask != null) {
                navigation.request(entity, ask.from(), ask.goal());
                changes.remove(entity, Ask.class);
            } else if (cost != null) {
                navigation.setCost(cost.area(), cost.cost());
                changes.destroy(entity);
            } else if (budget != null) {
                navigation.setBudget(budget.nodes());
                changes.destroy(entity);
            }
        }
    }

    static final class Listening {
        @PerTick
        static void listen(
                Inbox<MeshRoute> routes, Inbox<RouteBlocked> blocked, Events<Answered> answered, Events<Told> told) {
            routes.forEach(route -> answered.emit(new Answered(route.asker(), route.reachesGoal(), route.cost())));
            blocked.forEach(each -> told.emit(new Told(each.agent())));
        }
    }
}
