package dev.shoal.boids.view;

import dev.shoal.boids.schema.HeadingView;
import dev.shoal.boids.schema.PlayerView;
import dev.shoal.boids.schema.PositionView;
import dev.shoal.boids.schema.Rules;
import dev.shoal.boids.schema.Sharks;
import dev.shoal.boids.schema.Shoals;
import dev.shoal.math.Vec3;
import dev.shoal.world.Entity;
import dev.shoal.world.Filter;
import dev.shoal.world.WorldState;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The sea from above, for a screenshot where there is no window. */
public final class Chart {
    private static final int SIDE = 900;

    /** In spaces between two sharks. */
    private static final float SEA_WIDTH = 30;

    private Chart() {}

    public static void write(WorldState state, Path png) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Rules.Start start = state.constant(Rules.class).start();
        float unit = start.sharkSpacing().toFloat();
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setPaint(new GradientPaint(0, 0, new Color(0x055485), 0, SIDE, new Color(0x00122B)));
        pen.fillRect(0, 0, SIDE, SIDE);
        pen.translate(SIDE / 2, SIDE / 2);
        pen.scale(SIDE / SEA_WIDTH / unit, -SIDE / SEA_WIDTH / unit);
        pen.translate(0, -start.leftSpawner().z().toFloat());

        pen.setColor(new Color(0xFFD24A));
        state.query(Filter.of(Shoals.Fish.class)).forEach(fish -> stroke(pen, state, fish, 2));
        for (Entity shark : state.query(Filter.of(Sharks.Shark.class))) {
            pen.setColor(new Color(Palette.rgb(PlayerView.of(state, shark).seat())));
            stroke(pen, state, shark, unit);
        }
        try (OutputStream out = Files.newOutputStream(png)) {
            ImageIO.write(image, "png", out);
        }
    }

    private static void stroke(Graphics2D pen, WorldState state, Entity body, float length) {
        Vec3 head = PositionView.of(state, body).at();
        Vec3 heading = HeadingView.of(state, body).direction();
        pen.setStroke(new BasicStroke(length / 4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(new Line2D.Float(
                head.x().toFloat(),
                head.z().toFloat(),
                head.x().toFloat() - length * heading.x().toFloat(),
                head.z().toFloat() - length * heading.z().toFloat()));
    }
}
