package dev.shoal.dungeon.view;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.dungeon.simulation.Dungeon;
import dev.shoal.dungeon.simulation.HeroView;
import dev.shoal.dungeon.simulation.SitesView;
import dev.shoal.match.Match;
import dev.shoal.math.Fix;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Body3View;
import dev.shoal.physics3d.Level;
import dev.shoal.stage.solid.Renderer;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Scene;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The dungeon's window. The camera follows the first local hero, and looks through what is above it. */
public final class Screen implements Scene {
    private static final Vec3 CAMERA = Vec3.of(0, 13, 15);

    private final Track bodies =
            new Track(Filter.ALL, Body3View.AT).teleportBeyond(4).smoothOver(0.05);
    private final Actors actors = new Actors();
    private final Scenery scenery;
    private final Renderer renderer;
    private @Nullable Match match;
    private @Nullable Vec3 focus;
    private float now;

    public Screen(Level level) {
        scenery = new Scenery(level);
        renderer = new Renderer(scenery.flames().isEmpty() ? 0.7f : 0.04f);
    }

    /** The keys as a pad. */
    public static Dungeon.Pad keys() {
        return Gdx.input == null
                ? Dungeon.Pad.STILL
                : new Dungeon.Pad(
                        Vec2.of(axis(Keys.A, Keys.D), axis(Keys.S, Keys.W)),
                        Gdx.input.isKeyJustPressed(Keys.SPACE),
                        Gdx.input.isKeyJustPressed(Keys.J));
    }

    @Override
    public void attach(Match next) {
        match = next;
    }

    @Override
    public void draw(View view, float seconds, Ink ink) {
        now += seconds;
        WorldState state = view.current();
        Map<Entity, Vec3> places = places(view);
        int seat = requireNonNull(match).seats().isEmpty() ? 0 : match.seats().getFirst();
        Vec3 hero = state.query(Filter.of(Dungeon.Hero.class)).stream()
                .filter(each -> HeroView.of(state, each).seat() == seat)
                .findFirst()
                .map(places::get)
                .orElse(Vec3.ZERO);
        Vec3 wanted = hero.lerp(SitesView.of(state).goal(), Fix.ratio(2, 5)).plus(Vec3.of(0, 1, -1));
        focus = focus == null ? wanted : focus.lerp(wanted, Fix.nearest(Math.min(1, 5 * seconds)));
        renderer.look(focus.plus(CAMERA), focus, 0.85f);
        scenery.flames().stream()
                .sorted(Comparator.comparing(hero::distance))
                .forEach(flame -> renderer.lamp(
                        flame, 7 + (float) Math.sin(9 * now + flame.x().toFloat()) / 2));
        places.values().forEach(at -> renderer.shadow(at, 0.55f));
        scenery.draw(renderer, hero);
        renderer.flush(hero, 2.6f);
        actors.draw(renderer, state, places);
        renderer.flush(hero, 0);
        drawScores(state, ink);
        match.result(Dungeon.Victory.class)
                .ifPresent(victory ->
                        ink.banner("Hero " + (victory.seat() + 1) + " wins", Ink.HEIGHT / 2 + 40, 28, Color.WHITE));
    }

    @Override
    public void drawEmpty(float seconds) {
        Gdx.gl.glClearColor(0.05f, 0.06f, 0.11f, 1);
    }

    @Override
    public boolean isOver(View view) {
        return requireNonNull(match).result(Dungeon.Victory.class).isPresent();
    }

    private Map<Entity, Vec3> places(View view) {
        bodies.update(view);
        float[] values = bodies.values();
        Map<Entity, Vec3> places = new HashMap<>();
        for (int i = 0; i < bodies.size(); i++) {
            places.put(
                    bodies.entity(i),
                    Vec3.of(
                            Fix.nearest(values[3 * i]),
                            Fix.nearest(values[3 * i + 1]),
                            Fix.nearest(values[3 * i + 2])));
        }
        return places;
    }

    private static void drawScores(WorldState state, Ink ink) {
        ink.panel(ink.width() / 2 - 400, 8, 800, 62);
        for (Entity entity : state.query(Filter.of(Dungeon.Hero.class))) {
            HeroView hero = HeroView.of(state, entity);
            ink.text(
                    hero.points() + " / " + Dungeon.POINTS_TO_WIN,
                    ink.width() / 2 + 150 * (hero.seat() - (state.seats() - 1) / 2f),
                    42,
                    17,
                    Ink.CENTRE,
                    new Color(Colours.ofSeat(hero.seat())));
        }
        ink.text(
                "Shove barrels and the ball into the ring. W A S D run, Space jumps, J shoves",
                ink.width() / 2,
                18,
                10,
                Ink.CENTRE,
                Color.LIGHT_GRAY);
    }

    private static int axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }
}
