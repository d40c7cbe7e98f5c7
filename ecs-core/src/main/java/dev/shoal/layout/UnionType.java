package dev.shoal.layout;

import dev.shoal.raw.Hash;
import java.util.List;

/** One of several structs: the position of its case, then its cells, then zeros up to the size of the largest case. */
public record UnionType(String name, List<StructType> cases) implements FieldType {
    public UnionType {
        cases = List.copyOf(cases);
    }

    public static UnionType of(String name, StructType... cases) {
        return new UnionType(name, List.of(cases));
    }

    public EnumType tag() {
        return new EnumType(name, cases.stream().map(StructType::name).toList());
    }

    /** The zeros after a case. */
    public int padding(int position) {
        return cells() - 1 - cases.get(position).cells();
    }

    @Override
    public long foldInto(long hash) {
        long folded = Hash.fold(Hash.fold(hash, "union " + name), cases.size());
        for (StructType each : cases) {
            folded = each.foldInto(folded);
        }
        return folded;
    }
}
