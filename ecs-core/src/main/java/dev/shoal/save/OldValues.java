package dev.shoal.save;

import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.GridType;
import dev.shoal.layout.Member;
import dev.shoal.layout.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * The values of the fields that a save lacks: zero, or what {@code @InOldSaves} says.
 *
 * @param texts the annotation's, for each {@code Owner.field} that has it
 */
public record OldValues(Map<String, List<String>> texts) {
    public static final OldValues ZEROS = new OldValues(Map.of());

    private static final ValueParser PARSER = new ValueParser((_, key) -> ValueParser.reference(key), false);

    /** Throws {@link IllegalArgumentException} if the texts are no value of the type. */
    public static void write(FieldType type, List<String> given, String path, LongConsumer out) {
        if (type instanceof StructType vector) {
            if (!vector.members().stream().allMatch(axis -> axis.name().matches("[xyzw]"))) {
                throw new IllegalArgumentException(path + " stands on a struct. Mark its own fields.");
            }
            requireCount(given, vector.members().size(), path);
            IntStream.range(0, given.size())
                    .forEach(axis -> PARSER.write(vector.members().get(axis).type(), given.get(axis), path, out));
        } else if (type instanceof CollectionType
                || type instanceof FixedArrayType
                || type instanceof BitsType
                || type instanceof GridType) {
            PARSER.write(type, given, path, out);
        } else {
            requireCount(given, 1, path);
            PARSER.write(type, given.getFirst(), path, out);
        }
    }

    /** Writes a struct of which the save has nothing. */
    public void writeAll(StructType type, LongConsumer out) {
        type.members().forEach(member -> write(type, member, out));
    }

    void write(StructType owner, Member member, LongConsumer out) {
        List<String> given = texts.get(owner.name() + "." + member.name());
        if (given != null) {
            write(member.type(), given, member.name(), out);
        } else if (member.type() instanceof StructType inner && !texts.isEmpty()) {
            writeAll(inner, out);
        } else {
            Migrator.zeros(member.type().cells(), out);
        }
    }

    private static void requireCount(List<String> given, int count, String path) {
        if (given.size() != count) {
            throw new IllegalArgumentException(
                    path + " takes " + (count == 1 ? "one value" : count + " values") + ", not " + given.size());
        }
    }
}
