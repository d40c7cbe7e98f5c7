package dev.shoal.colliders;

import dev.shoal.collision.Shape2;
import dev.shoal.collision.Shape3;
import dev.shoal.extension.ComponentChunks;
import dev.shoal.extension.Geometry;
import dev.shoal.extension.StateView;
import dev.shoal.geometry.Hulls;
import dev.shoal.layout.ColliderFields;
import dev.shoal.layout.StructType;
import dev.shoal.math.Fix;
import dev.shoal.math.Quat;
import dev.shoal.math.Vec2;
import dev.shoal.math.Vec3;
import dev.shoal.raw.Hash;
import dev.shoal.spatial.ColliderSet;
import dev.shoal.world.Draw;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Turns a component's columns into hulls, or into figures. */
final class ColliderReader {
    /** Long enough that turning it gives a sine and a cosine to the precision of a double. */
    private static final Vec2 FAR = new Vec2(1L << 50, 0);

    private final ColliderFields fields;
    private final List<Geometries> geometries;
    private final long[] entities = new long[ComponentChunks.MAX_ROWS];

    /** The columns of each field, for one chunk. {@link #turn} has none if the collider does not turn. */
    private final long[][] collider = columns(StructType.COLLIDER.cells());

    private final long[][] at;
    private final long[][] shape;
    private final long[][] turn;

    private Map<Long, long[]> poses = Map.of();

    ColliderReader(ColliderFields fields, List<Geometries> geometries) {
        this.fields = fields;
        this.geometries = geometries;
        boolean flat = fields.axes() == 2;
        at = columns(fields.axes());
        shape = columns((flat ? StructType.SHAPE2 : StructType.SHAPE3).cells());
        turn = columns(fields.turn() < 0 ? 0 : flat ? 1 : StructType.QUAT.cells());
    }

    /** From now on, these entities are read with other words for their position and turn. */
    void replacePoses(Map<Long, long[]> byEntity) {
        poses = byEntity;
    }

    /** Returns a hash of what the geometries were made from. */
    long refreshGeometries(StateView state) {
        long version = 0;
        for (int i = 0; i < geometries.size(); i++) {
            version = Hash.fold(version, geometries.get(i).refresh(state));
        }
        return version;
    }

    void addChunk(ComponentChunks chunks, int chunk, ColliderSet into) {
        readChunk(chunks, chunk);
        for (int row = 0, rows = chunks.rows(chunk); row < rows; row++) {
            Geometry geometry = Geometries.find(geometries, entities[row]);
            if (geometry != null && geometry.pieces() == 0) {
                continue;
            }
            int length = at.length == 2
                    ? flat(row, into.hulls(), into.nextHull())
                    : solid(row, geometry != null, into.hulls(), into.nextHull());
            into.add(
                    entities[row],
                    (int) collider[0][row],
                    (int) collider[1][row],
                    collider[2][row] != 0,
                    at[0][row],
                    at[1][row],
                    at.length == 2 ? 0 : at[2][row],
                    length,
                    geometry);
        }
    }

    void drawChunk(ComponentChunks chunks, int chunk, Draw draw) {
        readChunk(chunks, chunk);
        for (int row = 0; row < chunks.rows(chunk); row++) {
            int colour = collider[0][row] == 0 ? Draw.GREY : collider[2][row] != 0 ? Draw.YELLOW : Draw.GREEN;
            long[] s = wordsOf(shape, row);
            long[] t = wordsOf(turn, row);
            if (at.length == 2) {
                Shape2 flat = new Shape2(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9]);
                Vec2 origin = new Vec2(at[0][row], at[1][row]);
                Fix angle = new Fix(t.length == 0 ? 0 : t[0]);
                List<Vec2> corners = flat.corners().stream()
                        .map(corner -> origin.plus(corner.rotate(angle)))
                        .toList();
                draw.polygon(corners.isEmpty() ? List.of(origin) : corners, flat.radius(), colour);
            } else {
                Shape3 solid = new Shape3(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]);
                boolean turned = LongStream.of(t).anyMatch(word -> word != 0);
                (turned ? solid.turned(new Quat(t[0], t[1], t[2], t[3]).normalise()) : solid)
                        .draw(draw, new Vec3(at[0][row], at[1][row], at[2][row]), colour);
            }
        }
    }

    private void readChunk(ComponentChunks chunks, int chunk) {
        chunks.entities(chunk, entities);
        read(chunks, chunk, fields.collider(), collider);
        read(chunks, chunk, fields.at(), at);
        read(chunks, chunk, fields.shape(), shape);
        read(chunks, chunk, fields.turn(), turn);
        for (int row = 0; !poses.isEmpty() && row < chunks.rows(chunk); row++) {
            long[] pose = poses.get(entities[row]);
            for (int word = 0; pose != null && word < pose.length; word++) {
                (word < at.length ? at[word] : turn[word - at.length])[row] = pose[word];
            }
        }
    }

    private int flat(int row, double[] hulls, int hull) {
        int corners = Math.clamp(shape[0][row], 0, Shape2.MAX_CORNERS);
        long angle = corners == 0 || turn.length == 0 ? 0 : turn[0][row];
        double cosine = 1;
        double sine = 0;
        if (angle != 0) {
            Vec2 turned = FAR.rotate(new Fix(angle));
            cosine = (double) turned.rawX() / FAR.rawX();
            sine = (double) turned.rawY() / FAR.rawX();
        }
        for (int corner = 0; corner < Math.max(1, corners); corner++) {
            Hulls.corner(hulls, hull, corner, shape[2 + corner][row], cosine, sine);
        }
        return Hulls.flat(hulls, hull, shape[1][row], Math.max(1, corners));
    }

    /** The hull of a collider that has a geometry only holds its radius and its axes. */
    private int solid(int row, boolean hasGeometry, double[] hulls, int hull) {
        int length = Hulls.solid(
                hulls,
                hull,
                shape[3][row],
                shape[0][row] * Hulls.STEP,
                shape[1][row] * Hulls.STEP,
                shape[2][row] * Hulls.STEP);
        if (!hasGeometry) {
            turn(shape, 4, row, hulls, hull);
        }
        if (turn.length > 0) {
            turn(turn, 0, row, hulls, hull);
        }
        return length;
    }

    private static void turn(long[][] columns, int first, int row, double[] hulls, int hull) {
        Hulls.turn(
                hulls,
                hull,
                (double) columns[first][row],
                (double) columns[first + 1][row],
                (double) columns[first + 2][row],
                (double) columns[first + 3][row]);
    }

    private static void read(ComponentChunks chunks, int chunk, int firstColumn, long[][] into) {
        for (int i = 0; i < into.length; i++) {
            chunks.read(chunk, firstColumn + i, into[i]);
        }
    }

    private static long[][] columns(int count) {
        return new long[count][ComponentChunks.MAX_ROWS];
    }

    private static long[] wordsOf(long[][] columns, int row) {
        return Stream.of(columns).mapToLong(column -> column[row]).toArray();
    }
}
