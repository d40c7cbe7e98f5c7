package dev.shoal.levels.formats;

import dev.shoal.data.DataException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;

/** Picks a file's reader by its ending, and turns what goes wrong into one kind of error. */
public final class Formats {
    public static final int MAX_BYTES = 1 << 30;

    private static final int MAX_MESSAGE = 400;

    private Formats() {}

    public static void read(Path file, double scale, double whiteHeight, Faces faces) {
        Reader reader = switch (FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT)) {
            case "obj" -> new Wavefront(file, scale, faces);
            case "gltf", "glb" -> new Gltf(file, scale, faces);
            case "png" -> new HeightMap(file, scale, whiteHeight, faces);
            default -> throw refusal(file, "", new IOException("A level is read from .obj, .gltf, .glb or .png"));
        };
        try {
            Reader.requireReadable(file);
            reader.read();
        } catch (IOException | RuntimeException failure) {
            // The libraries meet a damaged file with whichever exception comes first.
            throw refusal(file, reader.place(), failure);
        }
    }

    /** The message is one line, without control characters. */
    public static DataException refusal(Path file, String place, Exception cause) {
        boolean explains = cause.getMessage() != null
                && (cause instanceof IOException || cause instanceof IllegalArgumentException);
        String text = explains ? String.valueOf(cause.getMessage()) : "It is damaged (" + cause + ")";
        return new DataException(
                (file + (place.isEmpty() ? "" : ", " + place) + ": "
                                + text.substring(0, Math.min(MAX_MESSAGE, text.length())))
                        .replaceAll("\\p{Cc}+", " "),
                cause);
    }
}
