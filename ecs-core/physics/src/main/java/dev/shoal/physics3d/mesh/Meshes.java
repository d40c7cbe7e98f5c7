package dev.shoal.physics3d.mesh;

import dev.shoal.data.Asset;
import dev.shoal.physics.scene.Words;
import java.util.List;

/** The meshes among a world's assets. A component names one, and a material, by the <i>key</i> of its name. */
public record Meshes(List<Asset> assets) {
    public static long keyOf(String name) {
        long key = name.length();
        for (int i = 0; i < name.length(); i++) {
            key = Words.mix(key, name.charAt(i));
        }
        return key;
    }

    /** It is decoded once for all worlds. */
    public static TriangleMesh of(Asset asset) {
        return asset.decoded(TriangleMesh.class, bytes -> MeshFile.read(asset.name(), bytes));
    }

    /** Throws {@link IllegalArgumentException} if no asset has a name of this key. */
    public TriangleMesh get(long key) {
        for (int i = 0; i < assets.size(); i++) {
            if (keyOf(assets.get(i).name()) == key) {
                return of(assets.get(i));
            }
        }
        throw new IllegalArgumentException(
                "a Mesh3 names a level that the world lacks. Give its Asset to WorldOptions.with. The world has "
                        + assets.stream().map(Asset::name).toList());
    }
}
