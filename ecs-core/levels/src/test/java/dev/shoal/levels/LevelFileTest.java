package dev.shoal.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shoal.data.Asset;
import dev.shoal.data.DataException;
import dev.shoal.math.Vec3;
import dev.shoal.physics3d.Level;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelFileTest {
    private static final String SQUARE = "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n";

    /** Two nodes share a square of side 2. One is the child of a node that is moved and turned, and the other is mirrored. */
    private static final String SCENE = """
        {"asset": {"version": "2.0"}, "scene": 1, "scenes": [{"nodes": [3]}, {"nodes": [0, 2]}],
         "nodes": [{"translation": [10, 1, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1]},
                   {"name": "hall", "mesh": 0, "scale": [3, 1, 1]}, {"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}, {"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}, {"attributes": {"POSITION": 0}, "mode": 1}]}],
         "materials": [{"name": "Stone.001", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}], "images": [{"uri": "lost.png"}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}, {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
         "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
         "buffers": [{"uri": "my%20level.bin", "byteLength": 60}]}""";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f 1 2 3 4",
                "f -4 -3 -2 -1",
                "vn nan -nan(ind) nan\nf 1//1 2//1 3//1 4//1",
                "f 1 2 3\nf 1 3 4\nf 1 1 2\nl 1 2",
                "vt 0 0\nvn 0 1 0\nf 1/1/1 2/1/1 3/1/1\nf 1//1 3//1 4//1 # two",
                "mtllib lost.mtl\no a\ns off\nf 1 2 3\no b\nv 0 0 0 1 0.5 0\nv 2e0 0 2\nv\t2.0  -0 0\nf -3 -2 \\\n -1"
            })
    void eachWayToWriteASquareGivesTheSameLevel(String faces) throws IOException {
        long plain = bake("a.obj", SQUARE + "f 1 2 3\nf 1 3 4").hash();
        assertThat(bake("a.obj", SQUARE + faces).hash()).isEqualTo(plain);
        assertThat(bake("a.OBJ", "\uFEFF" + (SQUARE + faces).replace("\n", "\r\n"))
                        .hash())
                .isEqualTo(plain);
        assertThat(LevelFile.of(Files.writeString(folder.resolve("a.obj"), SQUARE + faces, StandardCharsets.UTF_16))
                        .bake()
                        .hash())
                .isEqualTo(plain);
    }

    @Test
    void materialsThatDifferStayApartOrAreRefused() throws IOException {
        assertThat(Level.of(bake("a.obj", SQUARE + "usemtl Material #25\nf 1 2 3\nusemtl Material #26 # red\nf 1 3 4"))
                        .materials())
                .containsExactly("Material #25", "Material #26");
        Path latin = Files.writeString(
                folder.resolve("a.obj"), SQUARE + "usemtl Grün\nf 1 2 3", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> LevelFile.of(latin).bake())
                .hasMessageContaining("line 5: The material's name is not UTF-8");
    }

    @Test
    void aConcaveFaceKeepsItsOutlineFromAnyFirstCorner() throws IOException {
        List<String> comb = new ArrayList<>(
                List.of("0 0", "0 3", "1 3", "1 1", "2 1", "2 3", "3 3", "3 1", "4 1", "4 3", "5 3", "5 0", "3 0"));
        for (int i = 0; i < 13; i++, Collections.rotate(comb, 1)) {
            String text =
                    comb.stream()
                                    .map(corner -> "v " + corner.replace(" ", " 7 ") + "\n")
                                    .collect(Collectors.joining()) + "usemtl old wood\nf 1 2 3 4 5 6 7 8 9 10 11 12 13";
            Level level = Level.of(bake("comb.obj", text));
            assertThat(upwardAreas(level).summaryStatistics())
                    .returns(11.0, DoubleSummaryStatistics::getSum)
                    .matches(areas -> areas.getMin() > 0);
            assertThat(level.materials()).containsExactly("old wood");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f 1 2 9        | line 5: The face's corner 3 is none of the 4 vertices
        f 1 2 -9       | line 5: The face's corner 3
        v 1,5 0 0      | line 5: .*1,5
        v 1 2          | line 5: A vertex needs three
        v NaN 0 0      | line 5: Coordinates must be numbers
        v 90000 0 0    | line 5: .*scale of 0.01
        f 1 2 x        | line 5: .*x
        f 1 1 2        | needs a triangle
        f 1 2          | line 5: A face needs three corners
        """)
    void aWrongLineIsNamed(String line, String message) {
        assertThatThrownBy(() -> bake("a.obj", SQUARE + line))
                .isInstanceOf(DataException.class)
                .hasMessageFindingMatch("a.obj.*" + message);
    }

    @Test
    void gltfInAllThreeFormsPutsItsMeshesWhereTheNodesSay() throws IOException {
        byte[] buffer = squareBuffer();
        Asset beside = bake("a.gltf", SCENE);
        Level level = Level.of(beside);
        assertThat(upwardAreas(level).sorted()).containsExactly(2.0, 2.0, 6.0, 6.0);
        assertThat(IntStream.range(0, 12).mapToObj(corner -> level.corner(corner / 3, corner % 3)))
                .contains(Vec3.of(12, 1, -6), Vec3.of(-2, 5, 2));
        assertThat(level.materials()).containsExactly("Stone.001");
        assertThat(bake(
                                "a.gltf",
                                SCENE.replace(
                                        "my%20level.bin",
                                        "data:application/octet-stream;base64,"
                                                + Base64.getEncoder().encodeToString(buffer)))
                        .hash())
                .isEqualTo(beside.hash());
        String json = SCENE.replace("\"uri\": \"my%20level.bin\",", "");
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(88 + text.length).order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(0x46546C67)
                .putInt(2)
                .putInt(glb.capacity())
                .putInt(text.length)
                .putInt(0x4E4F534A)
                .put(text)
                .putInt(60)
                .putInt(0x004E4942)
                .put(buffer);
        assertThat(LevelFile.of(Files.write(folder.resolve("a.glb"), glb.array()))
                        .bake()
                        .hash())
                .isEqualTo(beside.hash());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        my%20level     | gone                       | There is no file .*gone.bin
        my%20level     | file:///level              | relative to the file
        "scene": 1,    | "extensionsUsed": ["KHR_draco_mesh_compression"], | Export it without
        "count": 4     | "count": 3                 | node 2: Its index 5 is none of its 3 vertices
        [3, 1, 1]      | [30000, 1, 1]              | node 1 .hall.: Coordinates
        "name": "hall" | "children": [0]            | its own ancestor
        "nodes": [{    | "nodes": [{{               | See line 2
        """)
    void aWrongGltfIsNamed(String old, String changed, String message) throws IOException {
        squareBuffer();
        assertThatThrownBy(() -> bake("a.gltf", SCENE.replace(old, changed)))
                .isInstanceOf(DataException.class)
                .hasMessageFindingMatch("a.gltf.*" + message);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB
            })
    void aGreyImageOfAnyDepthGivesItsHeights(int type) throws IOException {
        BufferedImage image = new BufferedImage(3, 2, type);
        int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
        IntStream.range(0, 6)
                .forEach(pixel -> image.getRaster().setPixel(pixel % 3, pixel / 3, new int[] {
                    white * pixel / 5, white * pixel / 5, white * pixel / 5, white
                }));
        Level level = Level.of(new LevelFile(png(image), 2, 5).bake());
        assertThat(IntStream.range(0, 3 * level.triangles())
                        .mapToObj(corner -> level.corner(corner / 3, corner % 3))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 6)
                        .mapToObj(pixel -> Vec3.of(pixel % 3, pixel, pixel / 3).times(2))
                        .toList());
        assertThat(upwardAreas(level)).containsExactly(2.0, 2.0, 2.0, 2.0);
    }

    @Test
    void aClearPixelIsAHoleAndAColouredOneAnError() throws IOException {
        BufferedImage image = new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(1, 6).forEach(pixel -> image.setRGB(pixel % 3, pixel / 3, 0xFF404040));
        assertThat(Level.of(LevelFile.of(png(image)).bake()).triangles()).isEqualTo(2);
        image.setRGB(2, 1, 0xFF40FF40);
        assertThatThrownBy(() -> LevelFile.of(png(image)).bake())
                .hasMessageContaining("the pixel at 2, 1: It is not grey");
        assertThatThrownBy(() -> LevelFile.of(png(new BufferedImage(4096, 2048, BufferedImage.TYPE_BYTE_BINARY)))
                        .bake())
                .hasMessageContaining("this has 4096 by 2048");
    }

    private Asset bake(String name, String text) throws IOException {
        return LevelFile.of(Files.writeString(folder.resolve(name), text)).bake();
    }

    private Path png(BufferedImage image) throws IOException {
        ImageIO.write(image, "png", folder.resolve("a.png").toFile());
        return folder.resolve("a.png");
    }

    private byte[] squareBuffer() throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asFloatBuffer().put(new float[] {0, 0, 0, 0, 0, 2, 2, 0, 2, 2, 0, 0});
        buffer.position(48).asShortBuffer().put(new short[] {0, 1, 2, 0, 2, 3});
        Files.write(folder.resolve("my level.bin"), buffer.array());
        return buffer.array();
    }

    private static DoubleStream upwardAreas(Level level) {
        return IntStream.range(0, level.triangles())
                .mapToDouble(each -> level.corner(each, 1)
                                .minus(level.corner(each, 0))
                                .cross(level.corner(each, 2).minus(level.corner(each, 0)))
                                .y()
                                .toDouble()
                        / 2);
    }
}
