package dev.shoal.levels.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfAsset;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import dev.shoal.math.Vec3;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the default scene of a glTF 2 file, with each mesh where its nodes put it. It opens no image, and no address but a file's. */
final class Gltf extends Reader {
    /** Extensions that change how the geometry is stored or placed. */
    private static final List<String> UNREAD = List.of(
            "KHR_draco_mesh_compression",
            "EXT_meshopt_compression",
            "KHR_meshopt_compression",
            "KHR_mesh_quantization",
            "EXT_mesh_gpu_instancing");

    private static final double[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    private String place = "";

    /** A node, with its parent's transform in columns. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Visit(NodeModel node, double[] parent) {}

    Gltf(Path file, double scale, Faces faces) {
        super(file, scale, faces);
    }

    @Override
    void read() throws IOException {
        GltfAsset asset;
        try (BOMInputStream in = BOMInputStream.builder().setPath(file).get()) {
            asset = new GltfAssetReader().readWithoutReferences(in);
        } catch (IOException | RuntimeException failure) {
            throw new IOException(
                    "It is not whole glTF. It may be empty, cut short or a Git LFS pointer." + lineOf(failure),
                    failure);
        }
        if (!(asset.getGltf() instanceof GlTF gltf)) {
            throw new IOException("It is not glTF 2. Export it again.");
        }
        for (String extension : requireNonNullElse(gltf.getExtensionsUsed(), List.<String>of())) {
            if (UNREAD.contains(extension)) {
                throw new IOException("It uses " + extension + ". Export it without that.");
            }
        }
        for (GltfReference reference : asset.getReferences()) {
            reference
                    .getTarget()
                    .accept(
                            reference.getName().startsWith("buffer")
                                    ? buffer(reference.getUri())
                                    : ByteBuffer.allocate(0));
        }
        gltf.setAnimations(null);
        GltfModel model = GltfModels.create(asset);
        walk(
                model,
                model.getSceneModels().isEmpty()
                        ? model.getNodeModels().stream()
                                .filter(node -> node.getParent() == null)
                                .toList()
                        : model.getSceneModels()
                                .get(requireNonNullElse(gltf.getScene(), 0))
                                .getNodeModels());
    }

    @Override
    String place() {
        return place;
    }

    private static String lineOf(Exception failure) {
        return failure instanceof JsonProcessingException json && json.getLocation() != null
                ? " See line " + json.getLocation().getLineNr() + "."
                : "";
    }

    private ByteBuffer buffer(String uri) throws IOException {
        if (uri.matches("(?s)(\\w+:|[/\\\\]).*")) {
            throw new IOException("A buffer must be named relative to the file, and one is at " + uri);
        }
        Path path = file.resolveSibling(URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8));
        return ByteBuffer.wrap(Files.readAllBytes(requireReadable(path))).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void walk(GltfModel model, List<NodeModel> roots) {
        IdentityHashMap<NodeModel, Integer> unseen = new IdentityHashMap<>();
        model.getNodeModels().forEach(node -> unseen.put(node, unseen.size()));
        Deque<Visit> open = new ArrayDeque<>();
        roots.forEach(root -> open.add(new Visit(root, IDENTITY)));
        for (Visit visit = open.poll(); visit != null; visit = open.poll()) {
            Integer number = unseen.remove(visit.node);
            if (number == null) {
                throw new IllegalArgumentException("A node has two parents, or is its own ancestor");
            }
            place = "node " + number + (visit.node.getName() == null ? "" : " (" + visit.node.getName() + ")");
            double[] transform = product(visit.parent, visit.node.computeLocalTransform(null));
            visit.node
                    .getMeshModels()
                    .forEach(mesh -> mesh.getMeshPrimitiveModels().forEach(primitive -> add(primitive, transform)));
            visit.node.getChildren().forEach(child -> open.add(new Visit(child, transform)));
        }
    }

    /** Points and lines are left out. A transform that mirrors turns the order of corners round. */
    private void add(MeshPrimitiveModel primitive, double[] m) {
        int mode = primitive.getMode();
        AccessorModel positions = primitive.getAttributes().get("POSITION");
        if (mode < GltfConstants.GL_TRIANGLES || positions == null) {
            return;
        }
        if (!(positions.getAccessorData() instanceof AccessorFloatData floats)) {
            throw new IllegalArgumentException("Its positions are not floats");
        }
        AccessorModel indices = primitive.getIndices();
        IntFunction<Vec3> corner = index -> {
            int vertex = indices == null ? index : indexAt(indices.getAccessorData(), index);
            if (vertex < 0 || vertex >= positions.getCount()) {
                throw new IllegalArgumentException(
                        "Its index " + index + " is none of its " + positions.getCount() + " vertices");
            }
            double x = floats.get(vertex, 0);
            double y = floats.get(vertex, 1);
            double z = floats.get(vertex, 2);
            return point(
                    m[0] * x + m[4] * y + m[8] * z + m[12],
                    m[1] * x + m[5] * y + m[9] * z + m[13],
                    m[2] * x + m[6] * y + m[10] * z + m[14]);
        };
        boolean mirrors = m[0] * (m[5] * m[10] - m[6] * m[9])
                        - m[4] * (m[1] * m[10] - m[2] * m[9])
                        + m[8] * (m[1] * m[6] - m[2] * m[5])
                < 0;
        String material = primitive.getMaterialModel() == null
                ? ""
                : requireNonNullElse(primitive.getMaterialModel().getName(), "");
        int count = (indices == null ? positions : indices).getCount();
        for (int last = 2; last < count; last += mode == GltfConstants.GL_TRIANGLES ? 3 : 1) {
            List<Vec3> corners = List.of(
                    corner.apply(mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : last - 2),
                    corner.apply(last - 1),
                    corner.apply(last));
            faces.add(
                    mirrors != (mode == GltfConstants.GL_TRIANGLE_STRIP && last % 2 == 1)
                            ? corners.reversed()
                            : corners,
                    material);
        }
    }

    private static int indexAt(AccessorData indices, int index) {
        return switch (indices) {
            case AccessorByteData bytes -> bytes.getInt(index);
            case AccessorShortData shorts -> shorts.getInt(index);
            case AccessorIntData ints -> ints.get(index);
            default -> throw new IllegalArgumentException("Its indices are not whole numbers");
        };
    }

    private static double[] product(double[] parent, float[] local) {
        double[] product = new double[IDENTITY.length];
        for (int cell = 0; cell < product.length; cell++) {
            for (int i = 0; i < 4; i++) {
                product[cell] += parent[4 * i + cell % 4] * local[cell - cell % 4 + i];
            }
        }
        return product;
    }
}
