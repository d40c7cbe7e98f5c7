package dev.shoal.runtime;

import dev.shoal.catalog.BakedFiles;
import dev.shoal.codec.WordBuffer;
import dev.shoal.data.GameData;
import dev.shoal.layout.Control;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Trait;
import dev.shoal.save.ValueTrees;
import dev.shoal.world.Saved;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/** What ecs-tables needs of a declaration. */
public record Bakeable(DataType<?> data) {
    public static final String SUFFIX = BakedFiles.SUFFIX;

    /** Each baked file's bytes, by its name. */
    public static SortedMap<String, byte[]> bake(GameType game, GameData data) {
        return new BakedFiles(Definitions.schemaOf(game)).write(data);
    }

    public Class<?> type() {
        return data.declaration.type;
    }

    public Layout layout() {
        return data.declaration.layout;
    }

    public List<Control> controls() {
        return data.controls();
    }

    public List<Trait> traits() {
        return data.traits();
    }

    /** An entity type's components. */
    public List<Bakeable> parts() {
        return data.parts().stream().map(Bakeable::new).toList();
    }

    /** Makes the value of a stream, and passes on what its constructors throw. */
    public Object inflate(long[] stream) {
        WordBuffer words = new WordBuffer();
        Arrays.stream(stream).forEach(words::put);
        return data.declaration.inflate(words);
    }

    /** A value's fields as plain objects. */
    public Saved describe(Object value) {
        WordBuffer words = new WordBuffer();
        data.declaration.flattenAny(value, words);
        return ValueTrees.read(data.declaration.layout.shape(), words::next, Long.MAX_VALUE);
    }
}
