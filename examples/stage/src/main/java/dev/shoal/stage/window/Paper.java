package dev.shoal.stage.window;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** A pen that needs no window. */
public final class Paper implements Pen {
    private final Graphics2D graphics;

    private Paper(Graphics2D graphics) {
        this.graphics = graphics;
    }

    public static void write(Path png, int width, int height, Consumer<Pen> drawing) throws IOException {
        System.setProperty("java.awt.headless", "true");
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(0, height);
        graphics.scale(1, -1);
        drawing.accept(new Paper(graphics));
        try (OutputStream out = Files.newOutputStream(png)) {
            ImageIO.write(image, "png", out);
        }
    }

    @Override
    public void bar(float x1, float y1, float x2, float y2, float half, float radius, int rgba) {
        AffineTransform place = AffineTransform.getTranslateInstance(x1, y1);
        place.rotate(x2 - x1, y2 - y1);
        graphics.setColor(new Color(Integer.rotateRight(rgba, Byte.SIZE), true));
        graphics.fill(place.createTransformedShape(new RoundRectangle2D.Double(
                -radius,
                -half - radius,
                Math.hypot(x2 - x1, y2 - y1) + 2 * radius,
                2 * (half + radius),
                2 * radius,
                2 * radius)));
    }
}
