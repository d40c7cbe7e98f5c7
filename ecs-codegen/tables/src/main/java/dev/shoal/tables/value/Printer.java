package dev.shoal.tables.value;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Ref;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.GridType;
import dev.shoal.layout.LeafType;
import dev.shoal.layout.Member;
import dev.shoal.layout.RefType;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StringType;
import dev.shoal.layout.StructType;
import dev.shoal.layout.TextType;
import dev.shoal.layout.UnionType;
import dev.shoal.world.Saved;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Writes values as a designer would type them, so that they read back the same. */
public final class Printer {
    private Printer() {}

    /** A cell for each field. A nested struct gives one for each of its own. */
    public static Map<String, String> cells(StructType type, Saved value, Function<Ref<?>, String> keys) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (Member member : type.members()) {
            Object field = requireNonNull(value.fields().get(member.name()));
            if (member.type() instanceof StructType inner
                    && !ShapeCells.isShape(inner)
                    && !Parts.isVector(inner)
                    && !inner.members().isEmpty()) {
                cells(inner, (Saved) field, keys).forEach((name, text) -> cells.put(member.name() + "." + name, text));
            } else {
                cells.put(member.name(), print(member.type(), field, keys, false));
            }
        }
        return cells;
    }

    private static String print(FieldType type, Object value, Function<Ref<?>, String> keys, boolean nested) {
        return switch (type) {
            case Scalar.ENTITY -> "-";
            case RefType _ -> ((Ref<?>) value).isNone() ? "-" : quoted(keys.apply((Ref<?>) value), nested);
            case LeafType _ -> value.toString();
            case StringType _, TextType _ -> quoted((String) value, nested);
            case StructType shape
            when ShapeCells.isShape(shape) ->
                throw new IllegalArgumentException("A config that holds a shape cannot be printed");
            case StructType vector
            when Parts.isVector(vector) ->
                ((Saved) value)
                        .fields().values().stream()
                                .map(Object::toString)
                                .collect(Collectors.joining(" ", nested ? "(" : "", nested ? ")" : ""));
            case StructType struct ->
                struct.members().stream()
                        .map(member -> member.name() + "="
                                + print(
                                        member.type(),
                                        requireNonNull(((Saved) value).fields().get(member.name())),
                                        keys,
                                        true))
                        .collect(Collectors.joining("; ", "(", ")"));
            case UnionType union -> {
                String name = ((Saved) value).name();
                yield name + print(union.cases().get(union.tag().constants().indexOf(name)), value, keys, true);
            }
            case BitsType _ -> joined(((List<?>) value).stream().map(Object::toString));
            case FixedArrayType array -> list(array.element(), (List<?>) value, keys);
            case GridType grid ->
                joined(((List<?>) value)
                        .stream()
                                .gather(Gatherers.windowFixed(grid.width()))
                                .map(row -> list(grid.square(), row, keys)));
            case CollectionType map
            when map.form() == CollectionType.Form.MAP -> {
                List<Member> pair = ((StructType) map.element()).members();
                yield joined(((List<?>) value)
                        .stream()
                                .map(entry -> pair.stream()
                                        .map(half -> print(
                                                half.type(),
                                                requireNonNull(
                                                        ((Saved) entry).fields().get(half.name())),
                                                keys,
                                                true))
                                        .collect(Collectors.joining("="))));
            }
            case CollectionType collection -> list(collection.element(), (List<?>) value, keys);
        };
    }

    private static String list(FieldType element, List<?> values, Function<Ref<?>, String> keys) {
        return joined(values.stream().map(each -> print(element, each, keys, true)));
    }

    private static String joined(Stream<String> parts) {
        return parts.collect(Collectors.joining(" | ", "[", "]"));
    }

    private static String quoted(String text, boolean nested) {
        return nested ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
