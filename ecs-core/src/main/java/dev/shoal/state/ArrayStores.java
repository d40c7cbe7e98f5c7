package dev.shoal.state;

import dev.shoal.layout.Kind;
import dev.shoal.layout.Layout;
import dev.shoal.layout.Member;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StructType;
import dev.shoal.raw.Hash;
import dev.shoal.storage.Contents;
import dev.shoal.storage.Stores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The arrays of a world's extensions and filters, in the order of their names. */
public final class ArrayStores {
    /** Begins the name of the array of a {@code @Changed} filter. */
    public static final String CHANGED = "#changed ";

    private final Stores stores;
    private final List<ArrayStore> all = new ArrayList<>();
    private final SortedMap<String, ArrayStore> replicated = new TreeMap<>();
    private final Map<String, Consumer<long[]>> migrations = new HashMap<>();

    ArrayStores(Stores stores) {
        this.stores = stores;
    }

    public ArrayStore declare(String name, Scalar element) {
        requireFree(name);
        Layout layout = new Layout(Kind.COMPONENT, StructType.of(name, new Member("value", element)));
        ArrayStore array = new ArrayStore(name, element, stores.create(layout));
        all.add(array);
        all.sort(Comparator.comparing(ArrayStore::name));
        return array;
    }

    public void replicate(ArrayStore array) {
        replicated.put(array.name(), array);
    }

    public void declareMigration(String formerName, Consumer<long[]> conversion) {
        requireFree(formerName);
        migrations.put(formerName, conversion);
    }

    /** Callers must not change the list. */
    public List<ArrayStore> all() {
        return all;
    }

    /** Those that thin clients get. */
    public List<ArrayStore> replicated() {
        return List.copyOf(replicated.values());
    }

    public Optional<ArrayStore> find(String name) {
        return all.stream().filter(array -> array.name().equals(name)).findAny();
    }

    public @Nullable Consumer<long[]> migration(String formerName) {
        return migrations.get(formerName);
    }

    /** An empty array leaves no trace, so declaring a new one changes no old replay's checksums. */
    long foldInto(long hash, Contents contents) {
        long folded = hash;
        for (int i = 0; i < all.size(); i++) {
            ArrayStore array = all.get(i);
            if (contents.of(array.store()).rows() > 0) {
                folded = Hash.fold(
                        Hash.fold(folded, array.nameHash()), array.store().hash(contents));
            }
        }
        return folded;
    }

    private void requireFree(String name) {
        if (find(name).isPresent() || migrations.containsKey(name)) {
            throw new IllegalArgumentException("The array " + name + " is declared twice");
        }
    }
}
