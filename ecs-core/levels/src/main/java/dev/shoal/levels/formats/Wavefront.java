package dev.shoal.levels.formats;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.shoal.math.Vec3;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads an OBJ file. It needs only the names of materials, so it never opens their file. */
final class Wavefront extends Reader {
    private static final char UNDECODED = 0xfffd;

    private final List<Vec3> vertices = new ArrayList<>();
    private String material = "";
    private int line;

    Wavefront(Path file, double scale, Faces faces) {
        super(file, scale, faces);
    }

    @Override
    void read() throws IOException {
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(vertex -> {
            if (vertex.getDimensions() < 3) {
                throw new IllegalArgumentException("A vertex needs three coordinates");
            }
            vertices.add(point(vertex.getX(), vertex.getY(), vertex.getZ()));
        });
        sink.setMaterialGroupNameConsumer(name -> {
            if (name.indexOf(UNDECODED) >= 0) {
                throw new IllegalArgumentException("The material's name is not UTF-8. Save the file as that.");
            }
            material = name;
        });
        sink.setFaceConsumer(this::add);
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            ObjReader.read(
                    new BufferedReader(new InputStreamReader(
                            in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8)) {

                        @Override
                        public @Nullable String readLine() throws IOException {
                            String text = super.readLine();
                            line++;
                            return text == null ? null : needed(text.stripLeading());
                        }
                    },
                    sink);
        }
    }

    @Override
    String place() {
        return line == 0 ? "" : "line " + line;
    }

    /** The library takes a comment only at the start of a line, and refuses a normal of "nan". A name may hold a hash, as in "Material #25". */
    private static String needed(String text) {
        if (text.startsWith("vn") || text.startsWith("vt")) {
            return "";
        }
        return text.indexOf('#') < 0 ? text : text.replaceFirst(text.startsWith("usemtl") ? "\\s#\\s.*" : "\\s#.*", "");
    }

    private void add(ObjFace face) {
        if (face.getNumVertices() < 3) {
            throw new IllegalArgumentException("A face needs three corners");
        }
        List<Vec3> corners = new ArrayList<>();
        for (int corner = 0; corner < face.getNumVertices(); corner++) {
            int vertex = face.getVertexIndex(corner);
            if (vertex < 0 || vertex >= vertices.size()) {
                throw new IllegalArgumentException("The face's corner " + (corner + 1) + " is none of the "
                        + vertices.size() + " vertices before it");
            }
            corners.add(vertices.get(vertex));
        }
        faces.add(corners, material);
    }
}
