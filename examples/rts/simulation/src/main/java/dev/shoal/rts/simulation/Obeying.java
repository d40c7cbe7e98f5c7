package dev.shoal.rts.simulation;

import dev.shoal.math.Vec2i;
import dev.shoal.rts.schema.BacklogView;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.DutyMut;
import dev.shoal.rts.schema.FogView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Orders.Aim;
import dev.shoal.rts.schema.Orders.Order;
import dev.shoal.rts.schema.Orders.Task;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.Types;
import dev.shoal.schema.PerTick;
import dev.shoal.world.Changes;
import dev.shoal.world.Commands;
import dev.shoal.world.Entity;
import dev.shoal.world.Issued;
import dev.shoal.world.Lookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gives the players' orders to their units. An order may name anything, so each unit and target is checked. */
final class Obeying {
    private static final int MAX_BACKLOG = 32;

    @PerTick
    static void obey(
            Commands<Order> orders,
            Lookup<OwnerView> owners,
            Lookup<BodyView> bodies,
            Lookup<DutyMut> duties,
            Lookup<BacklogView> backlogs,
            FogView fog,
            Types.Field field,
            Changes changes) {
        // Two orders of one tick may queue for one unit, and its component changes only when this system ends.
        Map<Entity, List<Task>> queued = new TreeMap<>();
        for (Issued<Order> issued : orders) {
            Order order = issued.command();
            BodyView target = bodies.find(order.target());
            boolean attacks = order.aim() == Aim.ATTACK;
            if (attacks
                    && (target == null
                            || owners.get(order.target()).seat() == issued.seat()
                            || !Forces.Fog.sees(fog.squares(), issued.seat(), target.at()))) {
                continue;
            }
            Vec2i goal = attacks && target != null
                    ? target.at().floor()
                    : order.goal().max(Vec2i.ZERO).min(Vec2i.of(field.side() - 1, field.side() - 1));
            Task task = new Task(
                    order.aim(),
                    goal,
                    attacks ? order.target() : Entity.NONE,
                    order.units().size());
            for (Entity unit : order.units()) {
                DutyMut duty = duties.find(unit);
                if (duty == null || owners.get(unit).seat() != issued.seat()) {
                    continue;
                }
                BacklogView backlog = backlogs.find(unit);
                List<Task> tasks = queued.computeIfAbsent(
                        unit, _ -> new ArrayList<>(backlog == null ? List.of() : backlog.tasks()));
                if (!order.queued() || duty.task().aim() == Aim.HOLD) {
                    tasks.clear();
                    Marching.begin(task, unit, duty, changes);
                } else if (tasks.size() < MAX_BACKLOG) {
                    tasks.add(task);
                }
            }
        }
        queued.forEach((unit, tasks) -> {
            if (tasks.isEmpty()) {
                changes.remove(unit, Forces.Backlog.class);
            } else {
                changes.add(unit, new Forces.Backlog(tasks));
            }
        });
    }
}
