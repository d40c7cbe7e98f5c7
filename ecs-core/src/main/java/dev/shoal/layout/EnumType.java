package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.List;

/** An enum, stored as the position of its constant. */
public record EnumType(String name, List<String> constants) implements LeafType {
    public EnumType {
        constants = List.copyOf(constants);
    }

    /** Each string may hold several constants, with a space between two. */
    public static EnumType of(String name, String... constants) {
        return new EnumType(name, List.of(String.join(" ", constants).split(" ", -1)));
    }

    @Override
    public int sizeBytes() {
        return constants.size() <= 256 ? 1 : 2;
    }

    @Override
    public boolean signed() {
        return false;
    }

    @Override
    public boolean holds(long word) {
        return word >= 0 && word < constants.size();
    }

    @Override
    public long foldInto(long hash) {
        long folded = Hash.fold(Hash.fold(hash, "enum " + name), constants.size());
        for (String constant : constants) {
            folded = Hash.fold(folded, constant);
        }
        return folded;
    }
}
