package dev.shoal.rts.simulation;

import dev.shoal.data.Rows;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec2i;
import dev.shoal.navigation.Flow;
import dev.shoal.navigation.Navigation;
import dev.shoal.navigation.Route;
import dev.shoal.rts.schema.ArmsView;
import dev.shoal.rts.schema.BacklogMut;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.DriveMut;
import dev.shoal.rts.schema.DutyMut;
import dev.shoal.rts.schema.DutyView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders.Aim;
import dev.shoal.rts.schema.Orders.Task;
import dev.shoal.rts.schema.SoldierView;
import dev.shoal.rts.schema.TrailMut;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.Each;
import dev.shoal.schema.Maybe;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Entity;
import dev.shoal.world.Inbox;
import dev.shoal.world.Lookup;
import dev.shoal.world.Tick;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The systems that find each unit its next point. A few units each get a route, and a crowd shares a flow field. */
final class Marching {
    private static final int CROWD = 6;
    private static final int CELLS_AHEAD = 6;
    private static final int RETHINK_TICKS = 10;
    private static final Fix NEAR = Fix.parse("0.6");

    /** How far a target may go before its pursuers look for a new way. */
    private static final int ESCAPE_CELLS = 8;

    private Marching() {}

    static void begin(Task task, Entity unit, DutyMut duty, Changes changes) {
        duty.set(new Forces.Duty(task, false));
        changes.remove(unit, Forces.Trail.class);
    }

    static final class TakeRoutes {
        @PerTick
        static void take(Inbox<Route> routes, Lookup<DutyView> duties, Changes changes) {
            for (Route route : routes) {
                DutyView duty = duties.find(route.asker());
                if (duty != null && duty.asked() && duty.task().goal().equals(route.goal())) {
                    changes.add(route.asker(), new Forces.Trail(route.smoothed()));
                }
            }
        }
    }

    static final class Steer {
        @Each
        static void steer(
                Entity unit,
                DutyMut duty,
                DriveMut drive,
                BodyView body,
                SoldierView soldier,
                ArmsView arms,
                @Maybe @Nullable TrailMut trail,
                @Maybe @Nullable BacklogMut backlog,
                Lookup<BodyView> bodies,
                Rows<Types.Troop> troops,
                Navigation navigation,
                Tick tick,
                Changes changes) {
            Task task = duty.task();
            boolean there = body.at().distance(drive.towards()).isLessThan(NEAR);
            if ((!arms.foe().isNone() && arms.inRange()) || (arms.foe().isNone() && task.aim() == Aim.HOLD)) {
                drive.moving(false);
                return;
            } else if (drive.moving() && !there && (tick.number() + unit.bits()) % RETHINK_TICKS != 0) {
                return;
            }
            Walker walker =
                    new Walker(unit, body.at(), troops.get(soldier.troop()).cells(), drive, navigation);
            BodyView target = bodies.find(task.target());
            if (!arms.foe().isNone() && walker.canCharge(arms.foeAt())) {
                drive.set(new Forces.Drive(arms.foeAt(), true));
            } else if (target != null && target.at().floor().manhattanDistance(task.goal()) > ESCAPE_CELLS) {
                begin(new Task(task.aim(), target.at().floor(), task.target(), task.crowd()), unit, duty, changes);
            } else if (task.aim() == Aim.HOLD
                    || (task.aim() == Aim.ATTACK && target == null)
                    || !(task.crowd() >= CROWD ? walker.flow(duty) : walker.follow(duty, trail, changes))) {
                drive.moving(false);
                begin(
                        backlog == null || backlog.tasks().isEmpty()
                                ? Task.HOLD
                                : backlog.tasks().removeFirst(),
                        unit,
                        duty,
                        changes);
            }
        }
    }

    /** One unit that looks for its next point. Its methods return whether it is still on its way. */
    private record Walker(Entity unit, Vec2 at, int size, DriveMut drive, Navigation navigation) {
        /** A foe may be a building, whose own cells are blocked. */
        boolean canCharge(Vec2 foe) {
            Vec2 before = foe.plus(at.minus(foe).clampLength(Fix.of(size)));
            return navigation.isClear(Muster.cellOf(at, size), Muster.cellOf(before, size), size);
        }

        /** Until the field has spread to it, it makes straight for the goal. */
        boolean flow(DutyMut duty) {
            Task task = duty.task();
            Vec2i here = Muster.cellOf(at, size);
            Vec2i ahead = here;
            Flow flow = navigation.flow(here, task.goal(), size);
            for (int step = 0;
                    step < CELLS_AHEAD && flow.moves() && navigation.isClear(here, ahead.plus(flow.step()), size);
                    step++) {
                ahead = ahead.plus(flow.step());
                flow = navigation.flow(ahead, task.goal(), size);
            }
            if (flow == Flow.UNREACHABLE && navigation.fits(here, size)) {
                duty.task(new Task(task.aim(), task.goal(), task.target(), 1));
            }
            boolean waits = ahead.equals(here) && flow != Flow.ARRIVED;
            drive.set(new Forces.Drive(Muster.centreOf(waits ? task.goal() : ahead, size), true));
            Fix room = Fix.of(task.crowd()).sqrt().times(NEAR);
            boolean amongThem =
                    at.distance(task.goal().toVec2()).isLessThan(room) && navigation.isClear(here, task.goal(), size);
            return task.aim() == Aim.ATTACK
                    || !(amongThem || (flow == Flow.ARRIVED && here.manhattanDistance(ahead) <= room.floor()));
        }

        /** It asks again when it is pushed off its route, or something is built on that. */
        boolean follow(DutyMut duty, @Nullable TrailMut trail, Changes changes) {
            Vec2i here = Muster.cellOf(at, size);
            List<Vec2i> turns = trail == null ? List.of() : trail.turns();
            while (!turns.isEmpty()
                    && at.distance(Muster.centreOf(turns.getFirst(), size))
                            .isLessThan(
                                    turns.size() > 1
                                            ? NEAR
                                            : NEAR.times(duty.task().crowd()))) {
                // The last step to a turn is only left out where the way on is clear without it.
                if (turns.size() > 1
                        && !navigation.isClear(here, turns.get(1), size)
                        && !here.equals(turns.getFirst())) {
                    break;
                }
                turns.removeFirst();
            }
            boolean lost = !turns.isEmpty()
                    && navigation.fits(here, size)
                    && !navigation.isClear(here, turns.getFirst(), size);
            if (!duty.asked() || lost) {
                navigation.request(unit, here, duty.task().goal(), size);
                duty.asked(true);
                changes.remove(unit, Forces.Trail.class);
            }
            boolean goes = !turns.isEmpty() && !lost;
            drive.set(new Forces.Drive(goes ? Muster.centreOf(turns.getFirst(), size) : at, goes));
            return trail == null || !turns.isEmpty();
        }
    }
}
