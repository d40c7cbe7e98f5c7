package dev.shoal.boids.view;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.ScoreView;
import dev.shoal.stage.window.Ink;
import dev.shoal.view.Track;
import dev.shoal.view.View;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Scores, the clock, the dash, the radar and the winner. */
record Hud(Helm helm, Chase camera, int ticksPerSecond) {
    private static final Color FAINT = new Color(1, 1, 1, 0.22f);
    private static final Color FISH = new Color(1, 0.85f, 0.35f, 0.6f);
    private static final float RADAR_RADIUS = 84;
    private static final float RADAR_RANGE = 170;
    private static final int RADAR_FISH = 600;

    void draw(Ink ink, View view, List<Hunter> sharks, Hunter followed, boolean plays) {
        Rules rules = view.current().constant(Rules.class);
        drawTags(ink, sharks, followed);
        drawScores(ink, sharks, plays ? followed.seat : -1);

        long left = Math.max(0, rules.matchSeconds() - view.current().tick() / ticksPerSecond);
        ink.panel(ink.width() / 2 - 80, Ink.HEIGHT - 84, 160, 68);
        ink.text(
                String.format(Locale.ROOT, "%d:%02d", left / 60, left % 60),
                ink.width() / 2,
                Ink.HEIGHT - 50,
                22,
                Ink.CENTRE,
                Color.WHITE);
        ink.text(
                (rules.start().fish() - ScoreView.of(view.current()).total()) + " fish",
                ink.width() / 2,
                Ink.HEIGHT - 73,
                10,
                Ink.CENTRE,
                Color.WHITE);

        ScoreView score = ScoreView.of(view.confirmed());
        if (score.over()) {
            ink.banner(
                    plays && score.winner() == followed.seat ? "You win!" : Palette.name(score.winner()) + " wins!",
                    Ink.HEIGHT / 2 + 110,
                    44,
                    Palette.of(score.winner()));
        } else if (plays) {
            drawDash(
                    ink,
                    followed,
                    1
                            - followed.cooldownTicks
                                    / (rules.hunting().cooldownSeconds().toFloat() * ticksPerSecond));
        }
    }

    /** Ahead is up. What is out of range stays on the rim, to show the way back. */
    void drawRadar(Ink ink, Track fish, float scale, List<Hunter> sharks, Hunter followed) {
        ink.disc(ink.width() - RADAR_RADIUS - 20, RADAR_RADIUS + 20, RADAR_RADIUS + 6);
        for (int i = 0; i < fish.size(); i += Math.ceilDiv(fish.size(), RADAR_FISH)) {
            blip(
                    ink,
                    scale * fish.values()[3 * i] - followed.at.x,
                    scale * fish.values()[3 * i + 2] - followed.at.z,
                    1.1f,
                    FISH);
        }
        sharks.forEach(shark -> blip(ink, shark.at.x - followed.at.x, shark.at.z - followed.at.z, 4, shark.colour()));
    }

    private void blip(Ink ink, float x, float z, float radius, Color colour) {
        float scale = RADAR_RADIUS / Math.max(RADAR_RANGE, (float) Math.hypot(x, z));
        float sin = (float) Math.sin(camera.yaw());
        float cos = (float) Math.cos(camera.yaw());
        float across = ink.width() - RADAR_RADIUS - 20 + scale * (x * cos - z * sin);
        float along = RADAR_RADIUS + 20 + scale * (x * sin + z * cos);
        ink.line(across, along, across, along, radius, colour);
    }

    private void drawTags(Ink ink, List<Hunter> sharks, Hunter followed) {
        for (Hunter shark : sharks) {
            Vector3 at = camera.project(shark.at.cpy().add(0, 4 + 2 * shark.scale, 0), ink);
            if (shark.seat != followed.seat && at.z > 5) {
                ink.text(Palette.name(shark.seat), at.x, at.y, 10, Ink.CENTRE, shark.colour());
            }
        }
    }

    private static void drawScores(Ink ink, List<Hunter> sharks, int ownSeat) {
        ink.panel(16, Ink.HEIGHT - 30 - 30 * sharks.size(), 250, 14 + 30 * sharks.size());
        float y = Ink.HEIGHT - 45;
        for (Hunter shark : sharks.stream()
                .sorted(Comparator.comparingInt(each -> -each.score))
                .toList()) {
            ink.line(36, y + 7, 36, y + 7, 6, shark.colour());
            ink.text(shark.seat == ownSeat ? "You" : Palette.name(shark.seat), 54, y, 14, Ink.LEFT, shark.colour());
            ink.text(String.valueOf(shark.score), 250, y, 14, Ink.RIGHT, Color.WHITE);
            y -= 30;
        }
    }

    private void drawDash(Ink ink, Hunter shark, float charge) {
        float middle = ink.width() / 2;
        ink.panel(middle - 140, 20, 280, 54);
        ink.line(middle - 116, 36, middle + 116, 36, 5, FAINT);
        ink.line(middle - 116, 36, middle - 116 + 232 * charge, 36, 5, charge < 1 ? Color.LIGHT_GRAY : shark.colour());
        ink.text(
                shark.dashing ? "Biting!" : charge < 1 ? "Recovering" : "Space: dash and bite",
                middle,
                52,
                11,
                Ink.CENTRE,
                Color.WHITE);
        if (!helm.isTaken()) {
            ink.text("A bot steers until you press A, D or Space", middle, 90, 11, Ink.CENTRE, Color.WHITE);
        }
    }
}
