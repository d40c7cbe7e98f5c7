package dev.shoal.stage.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles GLSL from resources. A file holds both stages, and tells them apart by {@code #ifdef VERTEX}. */
public final class Shaders {
    private static final String VERTEX =
            "#version 330 core\n#define VERTEX\n#define pass out\nin vec4 corner, a, b, c;\n";
    private static final String FRAGMENT = "#version 330 core\n#define pass in\nout vec4 pixel;\n";

    private Shaders() {}

    /** Joins files that lie beside a class. */
    public static ShaderProgram load(Class<?> owner, String... files) {
        String source = Stream.of(files).map(file -> read(owner, file)).collect(Collectors.joining("\n"));
        ShaderProgram.pedantic = false;
        ShaderProgram shader = new ShaderProgram(VERTEX + source, FRAGMENT + source);
        if (!shader.isCompiled()) {
            throw new GdxRuntimeException(List.of(files) + " does not compile: " + shader.getLog());
        }
        return shader;
    }

    private static String read(Class<?> owner, String file) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
