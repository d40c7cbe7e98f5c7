package dev.shoal.fighter.view;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.fighter.schema.FighterView;
import dev.shoal.fighter.schema.Fighters;
import dev.shoal.fighter.schema.Stage;
import dev.shoal.fighter.simulation.BotsState;
import dev.shoal.match.Match;
import dev.shoal.physics2d.Body2View;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Pen;
import dev.shoal.stage.window.Scene;
import dev.shoal.view.EventStage;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fighter's window: the stage, a flash for each blow, and the scores. */
public final class Screen implements Scene {
    private static final float FLASH_SECONDS = 0.25f;

    private final Track bodies =
            new Track(Filter.ALL, Body2View.AT).teleportBeyond(4).smoothOver(0.05);

    /** By origin key, so that a rollback can take one back. */
    private final Map<Long, Flash> flashes = new LinkedHashMap<>();

    private @Nullable Match match;
    private float now;

    private record Flash(Fighters.Impact impact, float since) {}

    @Override
    public void attach(Match next) {
        match = next;
        next.onEvent(Fighters.Impact.class, (stage, emitted) -> {
            if (stage == EventStage.PREDICTED) {
                flashes.put(emitted.origin(), new Flash(emitted.event(), now));
            } else if (stage == EventStage.CANCELLED) {
                flashes.remove(emitted.origin());
            }
        });
    }

    @Override
    public void draw(View view, float seconds, Ink ink) {
        now += seconds;
        Pen stage = ink.through(
                ink.width() / 2, Ink.HEIGHT / 2, Math.min(ink.width() / Picture.WIDTH, Ink.HEIGHT / Picture.HEIGHT));
        bodies.update(view);
        Map<Entity, float[]> places = new HashMap<>();
        IntStream.range(0, bodies.size())
                .forEach(i -> places.put(bodies.entity(i), Arrays.copyOfRange(bodies.values(), 2 * i, 2 * i + 2)));
        Picture.draw(stage, view.current(), places);
        flashes.values().removeIf(flash -> now - flash.since > FLASH_SECONDS);
        for (Flash flash : flashes.values()) {
            float age = (now - flash.since) / FLASH_SECONDS;
            stage.dot(
                    flash.impact.at().x().toFloat(),
                    flash.impact.at().y().toFloat(),
                    0.5f + age * flash.impact.damage() / 8,
                    Pen.faded(0xFFE9A0C0, 1 - age));
        }
        drawScores(view.current(), ink);
        requireNonNull(match)
                .result(Stage.Victory.class)
                .ifPresent(victory -> ink.banner(
                        victory.seat() < 0 ? "Nobody wins" : "Fighter " + (victory.seat() + 1) + " wins",
                        Ink.HEIGHT / 2 + 40,
                        28,
                        Color.WHITE));
    }

    @Override
    public void drawEmpty(float seconds) {
        Gdx.gl.glClearColor(0.08f, 0.1f, 0.18f, 1);
    }

    @Override
    public boolean isOver(View view) {
        return requireNonNull(match).result(Stage.Victory.class).isPresent();
    }

    private static void drawScores(WorldState state, Ink ink) {
        for (Entity entity : state.query(Filter.of(Fighters.Fighter.class))) {
            FighterView fighter = FighterView.of(state, entity);
            ink.text(
                    fighter.damage() + "% lives " + fighter.lives()
                            + (state.has(entity, BotsState.class) ? " (bot)" : ""),
                    90 + 280 * fighter.seat(),
                    14,
                    14,
                    Ink.LEFT,
                    new Color(Colours.ofSeat(fighter.seat())));
        }
        ink.text(
                "A D run, W S aim, Space jumps, J attacks, K picks up and throws",
                ink.width() / 2,
                Ink.HEIGHT - 26,
                11,
                Ink.CENTRE,
                Color.GRAY);
    }
}
