package dev.shoal.brawler.view;

import dev.shoal.brawler.schema.Arena;
import dev.shoal.brawler.schema.BodyView;
import dev.shoal.brawler.schema.BoostView;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.FixtureView;
import dev.shoal.brawler.schema.GunView;
import dev.shoal.brawler.schema.HealthView;
import dev.shoal.brawler.schema.PickupView;
import dev.shoal.brawler.schema.ShotView;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.data.Ref;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Pen;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Draws a state of the arena, in its own units. */
public final class Picture {
    public static final float WIDTH = 44;
    public static final float HEIGHT = 28;
    static final int BACKGROUND = 0x0B1018FF;

    private static final int FLOOR = 0x182230FF;
    private static final int LINES = 0xFFFFFF0C;
    private static final int STONE = 0x62748CFF;
    private static final int STEEL = 0xC9D3E0FF;
    private static final Map<String, Integer> BUFFS =
            Map.of("first aid", 0x5BE37DFF, "haste", 0x58E0FFFF, "fury", 0xFF7A2FFF);

    private final Pen pen;
    private final WorldState state;

    private Picture(Pen pen, WorldState state) {
        this.pen = pen;
        this.state = state;
    }

    /** Draws each thing where the state has it. */
    public static void draw(Pen pen, WorldState state) {
        draw(pen, state, (_, at) -> new float[] {at.x().toFloat(), at.y().toFloat()});
    }

    /** {@code places} gives the x and y at which to draw a hero or a bullet. */
    static void draw(Pen pen, WorldState state, BiFunction<Entity, Vec2, float[]> places) {
        Picture picture = new Picture(pen, state);
        pen.box(-2 * WIDTH, -2 * HEIGHT, 4 * WIDTH, 4 * HEIGHT, BACKGROUND);
        pen.box(-20.5f, -12, 41, 24, FLOOR);
        IntStream.rangeClosed(-10, 10).forEach(i -> pen.line(2 * i, -12, 2 * i, 12, 0.03f, LINES));
        IntStream.rangeClosed(-6, 6).forEach(i -> pen.line(-20, 2 * i, 20, 2 * i, 0.03f, LINES));
        state.query(Filter.of(Arena.Pickup.class)).forEach(picture::pickup);
        state.query(Filter.of(Arena.Fixture.class)).forEach(picture::fixture);
        state.query(Filter.of(Arena.Shot.class))
                .forEach(bullet -> picture.bullet(
                        bullet, places.apply(bullet, ShotView.of(state, bullet).at())));
        state.query(Filter.of(Fighters.Champion.class))
                .forEach(hero -> picture.hero(
                        hero, places.apply(hero, BodyView.of(state, hero).at())));
    }

    private void pickup(Entity entity) {
        BodyView body = BodyView.of(state, entity);
        int colour = colourOf(PickupView.of(state, entity).buff());
        float x = body.at().x().toFloat();
        float y = body.at().y().toFloat();
        pen.dot(x, y, 0.75f, Pen.faded(colour, 0.15f));
        if (body.collider().layers() != 0) {
            pen.line(x - 0.3f, y, x + 0.3f, y, 0.12f, colour);
            pen.line(x, y - 0.3f, x, y + 0.3f, 0.12f, colour);
        }
    }

    private void fixture(Entity entity) {
        FixtureView fixture = FixtureView.of(state, entity);
        float x = fixture.at().x().toFloat();
        float y = fixture.at().y().toFloat();
        Pen local = pen.through(x, y, 1);
        List<Vec2> corners = fixture.shape().turned(fixture.turn()).corners();
        local.dot(0, 0, fixture.shape().radius().toFloat(), STONE);
        if (corners.size() == 4 && corners.get(0).equals(corners.get(2).negate())) {
            Vec2 end = corners.get(0).plus(corners.get(1)).dividedBy(2);
            local.bar(
                    -end.x().toFloat(),
                    -end.y().toFloat(),
                    end.x().toFloat(),
                    end.y().toFloat(),
                    corners.get(0).distance(end).toFloat(),
                    0,
                    STONE);
        }
        for (int i = 0; i < corners.size(); i++) {
            Vec2 from = corners.get(i);
            Vec2 to = corners.get((i + 1) % corners.size());
            local.line(
                    from.x().toFloat(),
                    from.y().toFloat(),
                    to.x().toFloat(),
                    to.y().toFloat(),
                    0.08f,
                    corners.size() == 2 ? STEEL : STONE);
            // Ever smaller outlines fill a triangle.
            for (int ring = 1; corners.size() == 3 && ring < 12; ring++) {
                float size = ring / 12f;
                local.line(
                        from.x().toFloat() * size,
                        from.y().toFloat() * size,
                        to.x().toFloat() * size,
                        to.y().toFloat() * size,
                        0.1f,
                        STONE);
            }
        }
        if (state.has(entity, Arena.Turret.class)) {
            barrel(entity, x, y, 1.1f);
            local.dot(0, 0, 0.4f, 0xFF7A2FFF);
        }
    }

    private void bullet(Entity entity, float[] at) {
        ShotView shot = ShotView.of(state, entity);
        Vec2 tail = shot.perTick().clampLength(Fix.of(3));
        int colour = shot.seat() < 0 ? 0xFF7A2FFF : Colours.ofSeat(shot.seat());
        pen.line(at[0], at[1], at[0] - tail.x().toFloat(), at[1] - tail.y().toFloat(), 0.09f, Pen.faded(colour, 0.6f));
        pen.dot(at[0], at[1], 0.12f, 0xFFFFFFFF);
    }

    private void hero(Entity entity, float[] at) {
        FighterView fighter = FighterView.of(state, entity);
        float radius = BodyView.of(state, entity).shape().radius().toFloat();
        int colour = Colours.ofSeat(fighter.seat());
        Pen local = pen.through(at[0], at[1], 1);
        if (state.has(entity, Fighters.Down.class)) {
            local.line(-0.4f, -0.4f, 0.4f, 0.4f, 0.1f, Pen.faded(colour, 0.5f));
            local.line(-0.4f, 0.4f, 0.4f, -0.4f, 0.1f, Pen.faded(colour, 0.5f));
            return;
        }
        if (state.has(entity, Fighters.Boost.class)) {
            local.dot(
                    0,
                    0,
                    radius + 0.35f,
                    Pen.faded(colourOf(BoostView.of(state, entity).buff()), 0.35f));
        }
        barrel(entity, at[0], at[1], radius + 0.4f);
        local.dot(0, 0, radius, Colours.ofSeat(fighter.team()));
        local.dot(0, 0, radius - 0.16f, colour);
        float life = (float) HealthView.of(state, entity).points()
                / state.rows(Tuning.Hero.class).get(fighter.hero()).health();
        local.line(-0.7f, 1.1f, 0.7f, 1.1f, 0.09f, 0x000000A0);
        local.line(-0.7f, 1.1f, -0.7f + 1.4f * life, 1.1f, 0.07f, 0x5BE37DFF);
    }

    private void barrel(Entity entity, float x, float y, float length) {
        Vec2 aim = GunView.of(state, entity).aim();
        pen.line(x, y, x + length * aim.x().toFloat(), y + length * aim.y().toFloat(), 0.14f, STEEL);
    }

    private int colourOf(Ref<Tuning.Buff> buff) {
        return BUFFS.getOrDefault(state.rows(Tuning.Buff.class).get(buff).name(), STEEL);
    }
}
