package dev.shoal.navmesh.mesh;

import dev.shoal.data.DataException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * What a mesh's file holds. A polygon is a run of <i>edges</i>, and lies to the left of each. Polygons that are neighbours each have an edge along their border, and those are <i>twins</i>.
 *
 * @param radius with {@code height}: the raw size of the agent for which it was baked
 * @param firstEdges per polygon, and after the last the number of edges
 * @param corners per edge, the x, y and z of its start
 * @param twins per edge, or -1 for a wall
 * @param areas per polygon, the place of its area's name
 * @param detailRanges per polygon, the start and the end of its part of the details
 * @param details triangles that give a polygon's heights more finely than its corners do, with nine coordinates each
 */
@SuppressWarnings("ArrayRecordComponent")
public record MeshData(
        int radius,
        int height,
        int[] firstEdges,
        int[] corners,
        int[] twins,
        int[] areas,
        int[] detailRanges,
        int[] details,
        List<String> areaNames) {
    private static final int MARK = 0x5348_4E4D;
    private static final int VERSION = 1;

    /** Ints are big-endian: a mark, the version, the radius and the height, each array after its length, the number of names with each in UTF, and a CRC-32 of all that. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CRC32 crc = new CRC32();
        try (DataOutputStream out = new DataOutputStream(new CheckedOutputStream(bytes, crc))) {
            for (int number : Stream.of(firstEdges, corners, twins, areas, detailRanges, details)
                    .map(array -> IntStream.concat(IntStream.of(array.length), IntStream.of(array)))
                    .reduce(IntStream.of(MARK, VERSION, radius, height), IntStream::concat)
                    .toArray()) {
                out.writeInt(number);
            }
            out.writeInt(areaNames.size());
            for (String name : areaNames) {
                out.writeUTF(name);
            }
            out.writeInt((int) crc.getValue());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    /** Throws {@link DataException} with the asset's name. */
    public static MeshData read(String name, ByteBuffer given) {
        ByteBuffer bytes = given.order(ByteOrder.BIG_ENDIAN);
        int end = bytes.limit() - Integer.BYTES;
        if (end < 2 * Integer.BYTES || bytes.getInt() != MARK) {
            throw new DataException("The asset " + name + " is not a baked navigation mesh", null);
        } else if (bytes.getInt() != VERSION) {
            throw new DataException(
                    "The navigation mesh " + name + " has version " + bytes.getInt(Integer.BYTES)
                            + ", and this Shoal reads version " + VERSION,
                    null);
        }
        CRC32 crc = new CRC32();
        crc.update(bytes.slice(0, end));
        try {
            if ((int) crc.getValue() != bytes.getInt(end)) {
                throw new IOException("Its checksum is wrong");
            }
            return new MeshData(
                    bytes.getInt(),
                    bytes.getInt(),
                    array(bytes),
                    array(bytes),
                    array(bytes),
                    array(bytes),
                    array(bytes),
                    array(bytes),
                    names(bytes));
        } catch (IOException | BufferUnderflowException damage) {
            throw new DataException("The navigation mesh " + name + " is damaged. Bake it again.", damage);
        }
    }

    private static int[] array(ByteBuffer bytes) {
        int[] array = new int[Math.clamp(bytes.getInt(), 0, bytes.remaining())];
        bytes.asIntBuffer().get(array);
        bytes.position(bytes.position() + Integer.BYTES * array.length);
        return array;
    }

    private static List<String> names(ByteBuffer bytes) throws IOException {
        byte[] rest = new byte[bytes.remaining()];
        bytes.get(rest);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(rest));
        List<String> names = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            names.add(in.readUTF());
        }
        return List.copyOf(names);
    }
}
