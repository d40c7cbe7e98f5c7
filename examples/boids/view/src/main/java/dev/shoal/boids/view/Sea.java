package dev.shoal.boids.view;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import dev.shoal.boids.schema.HeadingView;
import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.ScoreView;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.schema.Shoals;
import dev.shoal.match.Match;
import dev.shoal.math.Vec3;
import dev.shoal.stage.window.Batch;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Scene;
import dev.shoal.stage.window.Shaders;
import dev.shoal.view.Bindings;
import dev.shoal.view.EventStage;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Filter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The scene. It draws every sea at the size of the standard one, so a larger shoal has smaller fish. */
public final class Sea implements Scene {
    private static final Filter LIVING = Filter.of(Shoals.Fish.class).andNoneOf(Shoals.Sinking.class);
    private static final Filter SHARKS = Filter.of(Sharks.Shark.class);
    private static final float STANDARD_SPACING = 10;
    private static final float SHARK_LENGTH = 16;
    private static final float FISH_LENGTH = 2.1f;
    private static final double SMOOTHING_SECONDS = 0.08;

    private final Track places = new Track(LIVING, PositionView.AT).smoothOver(SMOOTHING_SECONDS);
    private final Track headings = new Track(LIVING, HeadingView.DIRECTION);
    private final Track dead = new Track(Filter.of(Shoals.Sinking.class), PositionView.AT);
    private final Track sharkPlaces = new Track(SHARKS, PositionView.AT).smoothOver(SMOOTHING_SECONDS);
    private final Track sharkHeadings = new Track(SHARKS, HeadingView.DIRECTION).smoothOver(SMOOTHING_SECONDS);
    private final Bindings<Hunter> hunters = new Bindings<>(
            SHARKS, (state, shark) -> new Hunter(PlayerView.of(state, shark).seat()), _ -> {});

    private final ShaderProgram bodies = Shaders.load(Sea.class, "sea.glsl", "body.glsl");
    private final Batch fish = new Batch(Shapes.fish());
    private final Batch sharks = new Batch(Shapes.shark());
    private final Seabed seabed = new Seabed();
    private final Specks specks = new Specks();
    private final Chase camera = new Chase();
    private final Hud hud;
    private Supplier<List<Integer>> ownSeats = List::of;
    private int followed;
    private float scale = 1;
    private float time;

    public Sea(Helm helm, int ticksPerSecond) {
        hud = new Hud(helm, camera, ticksPerSecond);
    }

    @Override
    public void attach(Match match) {
        ownSeats = match::seats;
        match.onEvent(Sharks.FishEaten.class, (stage, eaten) -> {
            if (stage == EventStage.PREDICTED) {
                Vec3 at = eaten.event().at();
                specks.burst(
                        new Vector3(at.x().toFloat(), at.y().toFloat(), at.z().toFloat()).scl(scale),
                        Palette.of(eaten.event().seat()));
            }
        });
    }

    @Override
    public void draw(View view, float seconds, Ink ink) {
        time += seconds;
        Rules rules = view.current().constant(Rules.class);
        scale = STANDARD_SPACING / rules.start().sharkSpacing().toFloat();
        Stream.of(places, headings, dead, sharkPlaces, sharkHeadings).forEach(track -> track.update(view));
        List<Hunter> all = updateSharks(view, seconds);
        boolean plays = !ownSeats.get().isEmpty();
        followed = plays
                ? ownSeats.get().getFirst()
                : (followed + (Gdx.input.isKeyJustPressed(Keys.TAB) ? 1 : 0)) % all.size();
        camera.follow(all.get(followed), seconds);

        seabed.draw(camera, bodies, time);
        drawFish((float) view.seconds());
        drawSharks(all, seconds);
        specks.draw(camera, seconds);
        hud.draw(ink, view, all, all.get(followed), plays);
        hud.drawRadar(ink, places, scale, all, all.get(followed));
    }

    @Override
    public void drawEmpty(float seconds) {
        time += seconds;
        seabed.draw(camera, bodies, time);
        specks.draw(camera, seconds);
    }

    @Override
    public boolean isOver(View view) {
        return ScoreView.of(view.confirmed()).over();
    }

    /** Returns them by seat. */
    private List<Hunter> updateSharks(View view, float seconds) {
        hunters.update(view);
        List<Hunter> all = new ArrayList<>();
        for (int i = 0; i < sharkPlaces.size(); i++) {
            Hunter shark = requireNonNull(hunters.get(sharkPlaces.origin(i)));
            float[] at = sharkPlaces.values();
            float[] heading = sharkHeadings.values();
            shark.at.set(at[3 * i], at[3 * i + 1], at[3 * i + 2]).scl(scale);
            shark.heading.set(heading[3 * i], heading[3 * i + 1], heading[3 * i + 2]);
            shark.update(view.current(), sharkPlaces.entity(i), seconds);
            all.add(shark);
        }
        all.sort(Comparator.comparingInt(shark -> shark.seat));
        return all;
    }

    private void drawFish(float gameSeconds) {
        float length = FISH_LENGTH * Math.min(1.3f, scale);
        float[] at = places.values();
        float[] heading = headings.values();
        for (int i = 0; i < places.size(); i++) {
            float own = (places.origin(i) & 1023) / 1024f;
            fish.add(
                            scale * at[3 * i],
                            scale * at[3 * i + 1],
                            scale * at[3 * i + 2],
                            length * (0.8f + 0.4f * (own * 37 % 1)))
                    .add(heading[3 * i], heading[3 * i + 1], heading[3 * i + 2], 0);
            if (own < 0.7f) {
                fish.add(1, 0.62f + 0.4f * own, 0.12f + 0.2f * own, 14 * gameSeconds + 99 * own);
            } else {
                fish.add(0.62f, 0.86f, 1, 14 * gameSeconds + 99 * own);
            }
        }
        at = dead.values();
        for (int i = 0; i < dead.size(); i++) {
            float angle = dead.origin(i) & 1023;
            fish.add(scale * at[3 * i], scale * at[3 * i + 1], scale * at[3 * i + 2], length)
                    .add(MathUtils.sin(angle), -0.4f, MathUtils.cos(angle), MathUtils.PI)
                    .add(0.3f, 0.35f, 0.42f, 0);
        }
        bodies.setUniformf("glow", 0.42f);
        bodies.setUniformf("bend", 0.2f);
        fish.flush(bodies);
    }

    private void drawSharks(List<Hunter> all, float seconds) {
        for (Hunter shark : all) {
            float length = SHARK_LENGTH * (0.4f + 0.6f * shark.scale);
            Color skin = shark.colour().lerp(0.22f, 0.3f, 0.4f, 1, shark.dashing ? 0.05f : 0.3f);
            sharks.add(shark.at.x, shark.at.y, shark.at.z, length)
                    .add(shark.heading.x, shark.heading.y, shark.heading.z, shark.roll)
                    .add(skin.r, skin.g, skin.b, shark.stroke);
            for (float due = seconds * (shark.dashing ? 120 : 6); due > MathUtils.random(); due--) {
                specks.bubble(shark.at.cpy().mulAdd(shark.heading, -MathUtils.random(0.5f) * length));
            }
        }
        bodies.setUniformf("glow", 0.12f);
        bodies.setUniformf("bend", 0.14f);
        sharks.flush(bodies);
    }
}
