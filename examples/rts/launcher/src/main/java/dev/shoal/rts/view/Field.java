package dev.shoal.rts.view;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.collision.Shape2;
import dev.shoal.match.Match;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.rts.schema.BarracksView;
import dev.shoal.rts.schema.BodyView;
import dev.shoal.rts.schema.FogView;
import dev.shoal.rts.schema.Forces;
import dev.shoal.rts.schema.Forces.Fog;
import dev.shoal.rts.schema.HealthView;
import dev.shoal.rts.schema.OwnerView;
import dev.shoal.rts.schema.SoldierView;
import dev.shoal.rts.schema.TreasuryView;
import dev.shoal.rts.schema.Types;
import dev.shoal.rts.schema.WarView;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Pen;
import dev.shoal.stage.window.Scene;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.Grid;
import dev.shoal.world.WorldState;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The RTS's window: a part of the map, a small map of the whole, and the player's standing. */
public final class Field implements Scene {
    private static final float MINIMAP_PIXELS = 190;
    private static final float MARGIN = 14;
    private static final float BLOW_SECONDS = 0.2f;
    private static final int WHITE = 0xFFFFFFFF;

    private final Desk desk;
    private final Viewport viewport = new Viewport();
    private final Track bodies = new Track(Filter.ALL, BodyView.AT);
    private final Deque<Blow> blows = new ArrayDeque<>();
    private @Nullable Match match;
    private @Nullable Atlas atlas;
    private float now;

    private record Blow(Forces.Struck struck, float since) {}

    public Field(Desk desk) {
        this.desk = desk;
    }

    @Override
    public void attach(Match next) {
        match = next;
        atlas = null;
        desk.selected.clear();
        next.onConfirmedEvent(Forces.Struck.class, emitted -> blows.add(new Blow(emitted.event(), now)));
    }

    @Override
    public void draw(View view, float seconds, Ink ink) {
        WorldState state = view.current();
        int seat = requireNonNull(match).seats().stream().findFirst().orElse(-1);
        if (atlas == null) {
            atlas = new Atlas(state);
            viewport.centre(atlas.side() / 2f, atlas.side() / 2f);
            lookAtOwn(state, Math.max(0, seat), Forces.Structure.class);
        }
        now += seconds;
        bodies.update(view);
        viewport.steer(seconds, atlas.side());
        float perCell = MINIMAP_PIXELS / atlas.side();
        boolean overMinimap = Math.max(ink.mouseX(), ink.mouseY()) < MARGIN + MINIMAP_PIXELS;
        if (overMinimap && desk.anchor == null && Gdx.input.isButtonPressed(Buttons.LEFT)) {
            viewport.centre((ink.mouseX() - MARGIN) / perCell, (ink.mouseY() - MARGIN) / perCell);
        } else if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            lookAtOwn(state, seat, Forces.Unit.class);
        }
        if (seat >= 0) {
            desk.update(state, seat, viewport.mouse(ink), !overMinimap);
        }
        drawMap(viewport.pen(ink), state, seat, atlas, viewport.area(ink), viewport.mouse(ink));

        ink.panel(MARGIN - 6, MARGIN - 6, MINIMAP_PIXELS + 12, MINIMAP_PIXELS + 12);
        Pen minimap = ink.through(MARGIN, MARGIN, perCell);
        atlas.overview(minimap, state, seat, Math.max(1, atlas.side() / 128), 0.8f / perCell);
        Atlas.Area area = viewport.area(ink);
        frame(
                minimap,
                Math.max(0, area.left()),
                Math.max(0, area.bottom()),
                Math.min(atlas.side(), area.right()),
                Math.min(atlas.side(), area.top()),
                0.6f / perCell);
        drawStanding(ink, state, seat);
    }

    @Override
    public void drawEmpty(float seconds) {
        Gdx.gl.glClearColor(0.03f, 0.035f, 0.05f, 1);
    }

    @Override
    public boolean isOver(View view) {
        return WarView.of(view.confirmed()).over();
    }

    private void drawMap(Pen pen, WorldState state, int seat, Atlas map, Atlas.Area area, Vec2 mouse) {
        pen.box(
                area.left(),
                area.bottom(),
                (float) area.right() - area.left(),
                (float) area.top() - area.bottom(),
                0x07090CFF);
        map.ground(pen, area, 1);
        Grid<Short> fog = FogView.of(state).squares();
        for (int i = 0; i < bodies.size(); i++) {
            float x = bodies.values()[2 * i];
            float y = bodies.values()[2 * i + 1];
            boolean shown = x > area.left() && x < area.right() && y > area.bottom() && y < area.top();
            if (shown
                    && (seat < 0
                            || Fog.sees(
                                    fog,
                                    seat,
                                    BodyView.of(state, bodies.entity(i)).at()))) {
                drawBody(pen.through(x, y, 1), state, bodies.entity(i));
            }
        }
        blows.removeIf(blow -> now - blow.since > BLOW_SECONDS);
        for (Blow blow : blows) {
            Forces.Struck struck = blow.struck;
            if (seat < 0 || Fog.sees(fog, seat, struck.to())) {
                pen.line(
                        struck.from().x().toFloat(),
                        struck.from().y().toFloat(),
                        struck.to().x().toFloat(),
                        struck.to().y().toFloat(),
                        0.05f,
                        Pen.faded(0xFFF2C0FF, 1 - (now - blow.since) / BLOW_SECONDS));
            }
        }
        map.fog(pen, state, seat, area);
        Vec2 anchor = desk.anchor;
        if (anchor != null) {
            frame(
                    pen,
                    anchor.x().toFloat(),
                    anchor.y().toFloat(),
                    mouse.x().toFloat(),
                    mouse.y().toFloat(),
                    0.06f);
        }
    }

    private void drawBody(Pen pen, WorldState state, Entity entity) {
        Shape2 shape = BodyView.of(state, entity).shape();
        int colour = Colours.ofSeat(OwnerView.of(state, entity).seat());
        boolean building = state.has(entity, Forces.Site.class);
        float half = building ? shape.corners().get(2).x().toFloat() - 0.2f : 0;
        float radius = building ? 0.2f : shape.radius().toFloat();
        pen.bar(-half, 0, half, 0, half, radius + 0.08f, desk.selected.contains(entity) ? WHITE : 0x00000090);
        pen.bar(-half, 0, half, 0, half, radius - 0.04f, colour);
        if (building) {
            pen.box(-half / 2, -half / 2, half, half, 0x00000050);
            IntStream.range(0, BarracksView.of(state, entity).queue().size())
                    .forEach(i -> pen.dot(-half + 0.3f + 0.38f * i, -half + 0.3f, 0.15f, WHITE));
        } else if (state.rows(Types.Troop.class)
                .get(SoldierView.of(state, entity).troop())
                .range()
                .isGreaterThan(Fix.TWO)) {
            pen.dot(0, 0, radius * 0.4f, 0x00000080);
        }
        HealthView health = HealthView.of(state, entity);
        if (health.points() < health.full()) {
            float reach = half + radius;
            pen.line(
                    -reach,
                    reach + 0.2f,
                    -reach + 2 * reach * health.points() / health.full(),
                    reach + 0.2f,
                    0.06f,
                    0x7DFF8AFF);
        }
    }

    private void drawStanding(Ink ink, WorldState state, int seat) {
        if (seat >= 0) {
            ink.panel(MARGIN, Ink.HEIGHT - 50, 420, 34);
            ink.text(
                    "Gold " + TreasuryView.of(state).gold(seat) + "   "
                            + (desk.isTaken() ? desk.selected.size() + " selected" : "A bot plays until you click"),
                    MARGIN + 14,
                    Ink.HEIGHT - 39,
                    11,
                    Ink.LEFT,
                    new Color(Colours.ofSeat(seat)));
            ink.panel(MINIMAP_PIXELS + 2 * MARGIN, MARGIN - 6, 905, 26);
            ink.text(Desk.HELP, MINIMAP_PIXELS + 3 * MARGIN, MARGIN + 3, 8, Ink.LEFT, Color.WHITE);
        }
        WarView war = WarView.of(state);
        if (war.over()) {
            ink.banner(
                    war.winner() < 0 ? "Nobody is left" : "Player " + (war.winner() + 1) + " wins",
                    Ink.HEIGHT / 2 + 40,
                    28,
                    Color.WHITE);
        }
    }

    /** At the first of the seat's things of a type. */
    private void lookAtOwn(WorldState state, int seat, Class<?> type) {
        for (Entity entity : state.query(Filter.of(type))) {
            if (OwnerView.of(state, entity).seat() == seat) {
                viewport.centre(
                        BodyView.of(state, entity).at().x().toFloat(),
                        BodyView.of(state, entity).at().y().toFloat());
                return;
            }
        }
    }

    private static void frame(Pen pen, float x1, float y1, float x2, float y2, float radius) {
        pen.line(x1, y1, x2, y1, radius, WHITE);
        pen.line(x2, y1, x2, y2, radius, WHITE);
        pen.line(x2, y2, x1, y2, radius, WHITE);
        pen.line(x1, y2, x1, y1, radius, WHITE);
    }
}
