package dev.shoal.stage.window;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.FloatArray;
import java.util.List;
import java.util.stream.Stream;

/** Many copies of one shape in one draw call. A vertex is the vec4 {@code corner}, and a copy the vec4s {@code a}, {@code b} and {@code c}. */
public final class Batch {
    /** Two triangles from -1 to 1. */
    public static final List<Float> SQUARE = Stream.of(
                    -1, -1, 0, 0, 1, -1, 0, 0, 1, 1, 0, 0, -1, -1, 0, 0, 1, 1, 0, 0, -1, 1, 0, 0)
            .map(Integer::floatValue)
            .toList();

    private static final int COPIES_PER_CALL = 16_384;
    private static final int FLOATS_PER_COPY = 12;

    private final Mesh mesh;
    private final FloatArray copies = new FloatArray();

    public Batch(List<Float> triangles) {
        FloatArray vertices = new FloatArray();
        triangles.forEach(vertices::add);
        mesh = new Mesh(true, vertices.size / 4, 0, attribute("corner"));
        mesh.setVertices(vertices.toArray());
        mesh.enableInstancedRendering(false, COPIES_PER_CALL, attribute("a"), attribute("b"), attribute("c"));
    }

    /** Three calls make a copy. */
    public Batch add(float x, float y, float z, float w) {
        copies.add(x, y, z, w);
        return this;
    }

    /** Draws the copies with a shader that is bound, and forgets them. */
    public void flush(ShaderProgram shader) {
        for (int from = 0; from < copies.size; from += COPIES_PER_CALL * FLOATS_PER_COPY) {
            mesh.setInstanceData(copies.items, from, Math.min(copies.size - from, COPIES_PER_CALL * FLOATS_PER_COPY));
            mesh.render(shader, GL20.GL_TRIANGLES);
        }
        copies.clear();
    }

    private static VertexAttribute attribute(String name) {
        return new VertexAttribute(VertexAttributes.Usage.Generic, 4, name);
    }
}
