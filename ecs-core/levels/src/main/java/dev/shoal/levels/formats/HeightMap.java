package dev.shoal.levels.formats;

import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Level;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a grey image as a height field. The pixel in column x and row z is the corner at that x and z, and a clear pixel makes a hole. */
final class HeightMap extends Reader {
    private final double whiteHeight;
    private int column = -1;
    private int row;

    HeightMap(Path file, double scale, double whiteHeight, Faces faces) {
        super(file, scale, faces);
        this.whiteHeight = whiteHeight;
    }

    @Override
    void read() throws IOException {
        BufferedImage image = decode();
        @Nullable Vec3[] above = new Vec3[image.getWidth()];
        for (row = 0; row < image.getHeight(); row++) {
            @Nullable Vec3[] here = new Vec3[above.length];
            for (column = 0; column < here.length; column++) {
                here[column] = corner(image);
                if (column > 0) {
                    add(above[column - 1], here[column - 1], here[column]);
                    add(above[column - 1], here[column], above[column]);
                }
            }
            above = here;
        }
    }

    @Override
    String place() {
        return column < 0 ? "" : "the pixel at " + column + ", " + row;
    }

    private BufferedImage decode() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            long triangles = 2L * (reader.getWidth(0) - 1) * (reader.getHeight(0) - 1);
            if (triangles == 0 || triangles > Level.MAX_TRIANGLES) {
                throw new IOException("A height map has from 2 by 2 to 2049 by 2049 pixels, and this has "
                        + reader.getWidth(0) + " by " + reader.getHeight(0));
            }
            return reader.read(0);
        } finally {
            reader.dispose();
        }
    }

    /** It takes the stored numbers, since {@code getRGB} would cut them to eight bits and apply a gamma. */
    private @Nullable Vec3 corner(BufferedImage image) {
        ColorModel model = image.getColorModel();
        int[] samples = model.getComponents(image.getRaster().getDataElements(column, row, null), null, 0);
        if (model.hasAlpha() && samples[samples.length - 1] == 0) {
            return null;
        } else if (model.getNumColorComponents() > 1 && (samples[0] != samples[1] || samples[0] != samples[2])) {
            throw new IllegalArgumentException("It is not grey");
        }
        return point(column, whiteHeight * samples[0] / ((1 << model.getComponentSize(0)) - 1), row);
    }

    private void add(@Nullable Vec3 a, @Nullable Vec3 b, @Nullable Vec3 c) {
        if (a != null && b != null && c != null) {
            faces.add(List.of(a, b, c), "");
        }
    }
}
