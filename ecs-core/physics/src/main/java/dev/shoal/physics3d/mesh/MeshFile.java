package dev.shoal.physics3d.mesh;

import dev.shoal.data.DataException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * The baked form of a mesh, which is little-endian. Five ints begin it: a mark, the version, and the numbers of vertices, triangles and materials. The arrays of
 * a {@link TriangleMesh} follow, then each material's name as a length and UTF-8, and last a CRC-32 of all that.
 */
public final class MeshFile {
    private static final int MARK = 0x564C_4853;
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 5 * Integer.BYTES;

    private MeshFile() {}

    public static boolean isOne(ByteBuffer bytes) {
        return bytes.remaining() >= HEADER_BYTES && bytes.getInt(0) == MARK;
    }

    /** Throws {@link DataException} with the asset's name. */
    public static TriangleMesh read(String name, ByteBuffer bytes) {
        if (!isOne(bytes)) {
            throw new DataException("The asset " + name + " is not a baked level", null);
        } else if (bytes.getInt(Integer.BYTES) != VERSION) {
            throw new DataException(
                    "The level " + name + " has version " + bytes.getInt(Integer.BYTES)
                            + ", and this Shoal reads version " + VERSION,
                    null);
        }
        int end = bytes.limit() - Integer.BYTES;
        int vertexCount = bytes.position(2 * Integer.BYTES).getInt();
        int triangleCount = bytes.getInt();
        int nameCount = bytes.getInt();
        if (crc(bytes, end) != bytes.getInt(end)
                || vertexCount < 3
                || triangleCount < 1
                || HEADER_BYTES + arrayBytes(vertexCount, triangleCount) > end) {
            throw damaged(name);
        }
        int[] vertices = new int[3 * vertexCount];
        int[] triangles = new int[3 * triangleCount];
        char[] materials = new char[triangleCount];
        bytes.asIntBuffer().get(vertices).get(triangles);
        bytes.position(HEADER_BYTES + Integer.BYTES * (vertices.length + triangles.length))
                .asCharBuffer()
                .get(materials);
        bytes.position(bytes.position() + Character.BYTES * triangleCount);
        List<String> names = new ArrayList<>();
        while (bytes.position() < end && bytes.getChar(bytes.position()) < end - bytes.position()) {
            byte[] text = new byte[bytes.getChar()];
            bytes.get(text);
            names.add(new String(text, StandardCharsets.UTF_8));
        }
        if (names.size() != nameCount
                || IntStream.of(triangles).anyMatch(vertex -> vertex < 0 || vertex >= vertexCount)
                || IntStream.range(0, triangleCount)
                        .anyMatch(i -> materials[i] >= nameCount || !MeshBaker.hasArea(vertices, triangles, i))) {
            throw damaged(name);
        }
        return new TriangleMesh(vertices, triangles, materials, names);
    }

    static byte[] write(int[] vertices, int[] triangles, char[] materials, List<String> names) {
        List<byte[]> texts = names.stream()
                .map(name -> name.getBytes(StandardCharsets.UTF_8))
                .toList();
        int end = Math.toIntExact(HEADER_BYTES
                + arrayBytes(vertices.length / 3, materials.length)
                + texts.stream().mapToInt(text -> Character.BYTES + text.length).sum());
        ByteBuffer bytes = ByteBuffer.allocate(end + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(MARK)
                .putInt(VERSION)
                .putInt(vertices.length / 3)
                .putInt(materials.length)
                .putInt(names.size());
        bytes.asIntBuffer().put(vertices).put(triangles);
        bytes.position(HEADER_BYTES + Integer.BYTES * (vertices.length + triangles.length))
                .asCharBuffer()
                .put(materials);
        bytes.position(bytes.position() + Character.BYTES * materials.length);
        texts.forEach(text -> bytes.putChar((char) text.length).put(text));
        return bytes.putInt(crc(bytes, end)).array();
    }

    private static long arrayBytes(long vertices, long triangles) {
        return 3 * Integer.BYTES * (vertices + triangles) + Character.BYTES * triangles;
    }

    private static int crc(ByteBuffer bytes, int end) {
        CRC32 crc = new CRC32();
        crc.update(bytes.slice(0, end));
        return (int) crc.getValue();
    }

    private static DataException damaged(String name) {
        return new DataException("The level " + name + " is damaged. Bake it again.", null);
    }
}
