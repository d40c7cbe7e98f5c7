package dev.shoal.fighter.view;

import dev.shoal.collision.Shape2;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.HitboxView;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.simulation.MovesStateView;
import dev.shoal.math.Vec2;
import dev.shoal.physics2d.Body2;
import dev.shoal.physics2d.Body2View;
import dev.shoal.physics2d.StaticBody2;
import dev.shoal.physics2d.StaticBody2View;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Figures;
import dev.shoal.stage.window.Pen;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.Map;

/** Draws a state of the stage, in its own units. */
public final class Picture {
    public static final float WIDTH = 40;
    public static final float HEIGHT = 24;

    private static final int SKY = 0x141B2EFF;
    private static final int STONE = 0x62748CFF;
    private static final int WOOD = 0xD9A05BFF;
    private static final int WHITE = 0xFFFFFFFF;

    private Picture() {}

    /** {@code places} has the x and y of the bodies that are to be drawn elsewhere than the state has them. */
    public static void draw(Pen pen, WorldState state, Map<Entity, float[]> places) {
        pen.box(-2 * WIDTH, -2 * HEIGHT, 4 * WIDTH, 4 * HEIGHT, SKY);
        for (Entity entity : state.query(Filter.of(StaticBody2.class))) {
            StaticBody2View platform = StaticBody2View.of(state, entity);
            box(pen.through(platform.at().x().toFloat(), platform.at().y().toFloat(), 1), platform.shape(), STONE);
        }
        for (Entity entity : state.query(Filter.of(Body2.class))) {
            Body2View body = Body2View.of(state, entity);
            float[] at = places.getOrDefault(
                    entity, new float[] {body.at().x().toFloat(), body.at().y().toFloat()});
            Pen local = pen.through(at[0], at[1], 1);
            if (state.has(entity, Fighters.Fighter.class)) {
                fighter(local, state, entity);
            } else if (!state.has(entity, Stage.Item.class)) {
                Figures.shape(local, body.shape(), Vec2.ZERO, body.turn(), 0.08f, WOOD);
            } else {
                local.dot(
                        0,
                        0,
                        body.shape().radius().toFloat(),
                        state.has(entity, Stage.Thrown.class) ? 0xFF7A2FFF : 0xC9D3E0FF);
            }
        }
    }

    private static void fighter(Pen pen, WorldState state, Entity entity) {
        FighterView fighter = FighterView.of(state, entity);
        int colour = MovesStateView.of(state, entity).name().equals("reeling") ? WHITE : Colours.ofSeat(fighter.seat());
        box(
                pen,
                Body2View.of(state, entity).shape(),
                Pen.faded(colour, state.has(entity, Fighters.Invulnerable.class) ? 0.4f : 1));
        pen.dot(0.22f * fighter.facing(), 0.45f, 0.11f, SKY);
        if (state.has(entity, Fighters.Hitbox.class)) {
            HitboxView hitbox = HitboxView.of(state, entity);
            pen.dot(
                    hitbox.at().x().toFloat() * fighter.facing(),
                    hitbox.at().y().toFloat(),
                    hitbox.radius().toFloat(),
                    Pen.faded(colour, 0.5f));
        }
    }

    private static void box(Pen pen, Shape2 shape, int colour) {
        float x = shape.corners().getFirst().x().abs().toFloat();
        float y = shape.corners().getFirst().y().abs().toFloat();
        pen.box(-x, -y, 2 * x, 2 * y, colour);
    }
}
