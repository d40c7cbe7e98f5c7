package dev.shoal.brawler.view;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import dev.shoal.brawler.schema.BodyView;
import dev.shoal.brawler.schema.BoutView;
import dev.shoal.brawler.schema.FighterView;
import dev.shoal.brawler.schema.Fighters;
import dev.shoal.brawler.schema.Tuning;
import dev.shoal.match.Match;
import dev.shoal.match.MatchOptions;
import dev.shoal.math.Vec2;
import dev.shoal.stage.window.Colours;
import dev.shoal.stage.window.Ink;
import dev.shoal.stage.window.Pen;
import dev.shoal.stage.window.Scene;
import dev.shoal.view.View;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import org.jspecify.annotations.Nullable;

/** The brawler's window: the arena or a kill-cam, and the scores. */
public final class Ring implements Scene {
    private static final float NEWS_SECONDS = 3;

    private final Hands hands;
    private final MatchOptions game;
    private final String[] names = new String[Fighters.HEROES];
    private @Nullable Match match;
    private @Nullable Camera camera;
    private @Nullable KillCam killCam;
    private Fighters.@Nullable KnockOut news;
    private float newsAge;

    public Ring(Hands hands, MatchOptions game) {
        this.hands = hands;
        this.game = game;
    }

    /** A knock-out is told only once it is confirmed: none is ever taken back. */
    @Override
    public void attach(Match next) {
        match = next;
        camera = new Camera(next);
        next.onConfirmedEvent(Fighters.KnockOut.class, emitted -> {
            news = emitted.event();
            newsAge = 0;
            if (emitted.event().seat() == ownSeat() && killCam == null) {
                killCam = new KillCam(next, game, emitted.event().by());
            }
        });
    }

    @Override
    public void detach() {
        if (killCam != null) {
            killCam.close();
            killCam = null;
        }
    }

    @Override
    public void draw(View view, float seconds, Ink ink) {
        float scale = Math.min(ink.width() / Picture.WIDTH, Ink.HEIGHT / Picture.HEIGHT);
        Pen arena = ink.through(ink.width() / 2, Ink.HEIGHT / 2, scale);
        requireNonNull(camera).draw(arena, view, seconds);
        KillCam replay = killCam;
        if (replay != null && !replay.draw(arena, seconds)) {
            detach();
        }
        WorldState state = view.current();
        for (Entity hero : state.query(Filter.of(Fighters.Champion.class))) {
            FighterView fighter = FighterView.of(state, hero);
            names[fighter.seat()] =
                    state.rows(Tuning.Hero.class).get(fighter.hero()).name();
            String role = fighter.bot() ? " (bot)" : fighter.seat() == ownSeat() ? " (you)" : "";
            ink.text(
                    names[fighter.seat()] + role + " " + fighter.knockOuts(),
                    90 + 250 * fighter.seat(),
                    14,
                    13,
                    Ink.LEFT,
                    new Color(Colours.ofSeat(fighter.seat())));
            if (fighter.seat() == ownSeat()) {
                Vec2 at = BodyView.of(state, hero).at();
                hands.point(
                        (ink.mouseX() - ink.width() / 2) / scale - at.x().toFloat(),
                        (ink.mouseY() - Ink.HEIGHT / 2) / scale - at.y().toFloat());
            }
        }
        newsAge += seconds;
        ink.text(headline(replay), ink.width() / 2, Ink.HEIGHT - 26, 13, Ink.CENTRE, Color.WHITE);
        if (isOver(view)) {
            int team = BoutView.of(view.confirmed()).winningTeam();
            boolean teams = state.constant(Tuning.Mode.class).teams();
            ink.banner(
                    names[team] + (teams ? " and " + names[team + 2] + " win" : " wins"),
                    Ink.HEIGHT / 2 + 40,
                    28,
                    new Color(Colours.ofSeat(team)));
        }
    }

    @Override
    public void drawEmpty(float seconds) {
        Gdx.gl.glClearColor(0.04f, 0.06f, 0.09f, 1);
    }

    @Override
    public boolean isOver(View view) {
        return BoutView.of(view.confirmed()).over();
    }

    private String headline(@Nullable KillCam replay) {
        if (replay != null) {
            return "Kill-cam: " + name(replay.killer) + " got you";
        } else if (news != null && newsAge < NEWS_SECONDS) {
            return name(news.by()) + " knocked out " + name(news.seat());
        }
        return hands.isTaken() || ownSeat() < 0 ? "" : "W A S D move, the mouse aims and fires";
    }

    private String name(int seat) {
        return seat < 0 ? "a turret" : names[seat];
    }

    private int ownSeat() {
        return requireNonNull(match).seats().stream().findFirst().orElse(-1);
    }
}
