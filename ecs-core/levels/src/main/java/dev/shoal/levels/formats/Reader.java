package dev.shoal.levels.formats;

import dev.shoal.math.Fix;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads one file, and knows how far it has come. */
abstract class Reader {
    final Path file;
    final Faces faces;
    private final double scale;

    Reader(Path file, double scale, Faces faces) {
        this.file = file;
        this.scale = scale;
        this.faces = faces;
    }

    abstract void read() throws IOException;

    /** Such as {@code line 7}, or empty before any part has been reached. */
    abstract String place();

    final Vec3 point(double x, double y, double z) {
        if (!(Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) * scale <= Level.MAX_COORDINATE)) {
            throw new IllegalArgumentException("Coordinates must be numbers within " + Level.MAX_COORDINATE
                    + " of zero, and a corner is at " + x * scale + " " + y * scale + " " + z * scale
                    + ". If the file is in centimetres, give a scale of 0.01.");
        }
        return Vec3.of(Fix.nearest(x * scale), Fix.nearest(y * scale), Fix.nearest(z * scale));
    }

    static Path requireReadable(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new IOException("There is no file " + path);
        } else if (Files.size(path) > Formats.MAX_BYTES) {
            throw new IOException(path + " is larger than the limit of " + Formats.MAX_BYTES + " bytes");
        }
        return path;
    }
}
