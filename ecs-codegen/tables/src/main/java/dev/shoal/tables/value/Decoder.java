package dev.shoal.tables.value;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Ref;
import dev.shoal.layout.BitsType;
import dev.shoal.layout.CollectionType;
import dev.shoal.layout.Control;
import dev.shoal.layout.EnumType;
import dev.shoal.layout.FieldType;
import dev.shoal.layout.FixedArrayType;
import dev.shoal.layout.GridType;
import dev.shoal.layout.Member;
import dev.shoal.layout.RefType;
import dev.shoal.layout.Scalar;
import dev.shoal.layout.StringType;
import dev.shoal.layout.StructType;
import dev.shoal.layout.TextType;
import dev.shoal.layout.UnionType;
import dev.shoal.tables.file.FilePosition;
import dev.shoal.tables.file.FormulaErrors;
import dev.shoal.tables.file.RawValue;
import dev.shoal.tables.file.Refusal;
import dev.shoal.tables.file.SheetProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the stream of a value from the cells of one page. It reports what is wrong, and reads on. */
public final class Decoder {
    private final SheetProblems problems;
    private final References references;
    private final Leaves leaves;
    private final Parts parts;
    private final Map<String, Control.Ranged> ranges = new HashMap<>();
    private final Set<String> zeroed = new HashSet<>();
    private final IdentityHashMap<StructType, FieldPaths> paths = new IdentityHashMap<>();

    /** What a field that nothing gives comes to. */
    public enum Absent {
        /** A missing column. */
        REFUSED,
        /** As an empty cell: no text, no elements, no reference; but a number must be given. */
        BLANK,
        ZERO
    }

    /** Reads a cell that names a row. */
    public interface References {
        Ref<?> resolve(String table, RawValue key, String path, Leaves leaves);
    }

    /** A field, with what holds for it and for all within it. */
    private record Field(String path, FilePosition where, Absent absent, Control.@Nullable Ranged range) {
        Field within(RawValue node) {
            return new Field(path, node.where(), absent == Absent.ZERO ? absent : Absent.BLANK, range);
        }
    }

    public Decoder(SheetProblems problems, References references, Numbers numbers, List<Control> controls) {
        this.problems = problems;
        this.references = references;
        this.leaves = new Leaves(numbers);
        this.parts = new Parts(numbers);
        for (Control control : controls) {
            if (control instanceof Control.Ranged range) {
                ranges.put(range.field(), range);
            }
        }
    }

    public static FieldPaths pathsOf(StructType type) {
        return new FieldPaths(type);
    }

    /** The names in a cell that lists some. */
    public List<RawValue.Text> names(RawValue cell, String path) {
        return parts.elements(cell, StringType.ANY, path).stream()
                .map(name -> Leaves.text(name, path, "a name"))
                .toList();
    }

    /** Within this field, whatever is left out is zero. */
    public void fillWithZeros(String path) {
        zeroed.add(path);
    }

    public Leaves leaves() {
        return leaves;
    }

    /** Gives one field of a struct its value. */
    public void put(Draft struct, StructType type, RawValue.Entry entry, int layer) {
        problems.attempt(() -> {
            FieldPaths.Path path = paths.computeIfAbsent(type, FieldPaths::new).get(entry.name());
            Draft field = struct;
            for (int step : path.steps()) {
                field = field.member(step);
            }
            if (path.caseField().isEmpty()) {
                put(field, path, entry, layer);
            } else if (!entry.value().isBlank()) {
                field.caseFields.put(
                        path.caseField(),
                        new RawValue.Entry(
                                entry.value() instanceof RawValue.Text cell
                                        ? cell.part(path.caseField())
                                        : entry.name().part(path.caseField()),
                                entry.value()));
            }
        });
    }

    /** The stream is of no use if a problem was reported. {@code where} is blamed for what is missing. */
    public long[] write(Draft draft, StructType type, String path, FilePosition where, Absent absent) {
        LongStream.Builder out = LongStream.builder();
        write(draft, type, new Field(path, where, absent, null), out);
        return out.build().toArray();
    }

    private void put(Draft field, FieldPaths.Path path, RawValue.Entry entry, int layer) {
        RawValue value = entry.value();
        RawValue earlier = field.value;
        if (earlier != null && field.layer == layer && !earlier.isBlank() && !value.isBlank()) {
            throw new Refusal(entry.name().where(), path.name() + " is given twice. Remove one, or mark it with #.");
        } else if (earlier != null && value.isBlank()) {
            return;
        } else if (field.layer != layer) {
            field.caseFields
                    .values()
                    .removeIf(old -> old.value().where().row() != value.where().row());
        }
        field.value = value;
        field.layer = layer;
        if (path.type() instanceof StructType struct && !ShapeCells.isShape(struct)) {
            try {
                parts.fields(value, struct, path.name()).forEach(inner -> put(field, struct, inner, layer));
            } catch (Refusal refusal) {
                field.value = new RawValue.Text(value.where(), "", RawValue.Kind.FLAW);
                throw refusal;
            }
        }
    }

    private void write(@Nullable Draft draft, FieldType type, Field field, LongConsumer out) {
        RawValue value = draft == null ? null : draft.value;
        if (draft == null && field.absent == Absent.ZERO) {
            IntStream.range(0, type.cells()).forEach(_ -> out.accept(0));
        } else if (field.absent == Absent.REFUSED
                && value == null
                && (draft == null || !(type instanceof StructType))) {
            problems.report(field.where, field.path + " is missing.");
        } else if (Parts.isVector(type)
                && field.absent != Absent.ZERO
                && value != null
                && value.isBlank()
                && requireNonNull(draft).members.isEmpty()) {
            problems.report(value.where(), field.path + " takes " + type.cells() + " numbers, and is empty.");
        } else if (type instanceof StructType struct && !ShapeCells.isShape(struct)) {
            if (!(value instanceof RawValue.Text text && text.kind() == RawValue.Kind.FLAW)) {
                writeMembers(
                        draft == null ? new Draft() : draft, struct, value == null ? field : field.within(value), out);
            }
        } else {
            RawValue given = value == null ? RawValue.Text.blank(field.where) : value;
            problems.attempt(() -> {
                if (type instanceof UnionType union && draft != null) {
                    union(given, draft.caseFields.values(), union, field.within(given), out);
                } else {
                    write(given, type, field.within(given), out);
                }
            });
        }
    }

    private void writeMembers(Draft draft, StructType struct, Field field, LongConsumer out) {
        for (int i = 0; i < struct.members().size(); i++) {
            Member member = struct.members().get(i);
            String path = field.path.isEmpty() ? member.name() : field.path + "." + member.name();
            Control.Ranged range =
                    ranges.isEmpty() ? null : ranges.getOrDefault(struct.name() + "." + member.name(), field.range);
            write(
                    draft.members.get(i),
                    member.type(),
                    new Field(path, field.where, zeroed.contains(path) ? Absent.ZERO : field.absent, range),
                    out);
        }
    }

    private void write(RawValue node, FieldType type, Field field, LongConsumer out) {
        String path = field.path;
        try {
            switch (type) {
                case Scalar scalar -> out.accept(leaves.word(scalar, node, path, field.range));
                case EnumType choice -> out.accept(Leaves.constant(choice, node, path));
                case RefType(String table) ->
                    out.accept(
                            Leaves.isNothing(node)
                                    ? 0
                                    : references
                                            .resolve(table, node, path, leaves)
                                            .bits());
                case StringType string -> string.write(string(node, path), path, out);
                case TextType text -> text.write(string(node, path), path, out);
                case StructType shape
                when ShapeCells.isShape(shape) -> {
                    long before = problems.reports();
                    long[] chosen = stream(words -> write(node, ShapeCells.casesOf(shape), field, words));
                    if (problems.reports() == before) {
                        ShapeCells.write(shape, chosen, out);
                    }
                }
                case StructType struct -> struct(parts.fields(node, struct, path), struct, field.within(node), out);
                case UnionType union -> union(node, List.of(), union, field, out);
                case BitsType bits -> bits.write(bits(node, bits, field), out);
                case FixedArrayType array ->
                    exactly(array.length(), node, array.element(), path)
                            .forEach(element -> write(element, array.element(), field, out));
                case GridType grid -> grid(node, grid, field, out);
                case CollectionType collection -> collection.write(elements(node, collection, field), path, out);
            }
        } catch (IllegalArgumentException tooLarge) {
            throw new Refusal(node.where(), tooLarge.getMessage() + ".");
        }
    }

    private String string(RawValue node, String path) {
        RawValue.Text cell = Leaves.string(node, path);
        if (FormulaErrors.resembles(cell)) {
            problems.note(
                    cell.where(),
                    SheetProblems.quote(cell.text()) + " looks like a formula error, and is kept as text.");
        }
        return cell.text();
    }

    private void struct(Collection<RawValue.Entry> entries, StructType struct, Field field, LongConsumer out) {
        Draft draft = new Draft();
        entries.forEach(entry -> put(draft, struct, entry, 0));
        writeMembers(draft, struct, field, out);
    }

    private void union(
            RawValue node, Collection<RawValue.Entry> columns, UnionType union, Field field, LongConsumer out) {
        RawValue.Entry choice = parts.choice(node, field.path);
        int position = Leaves.constant(union.tag(), choice.name(), field.path);
        StructType chosen = union.cases().get(position);
        out.accept(position);
        struct(
                Stream.concat(parts.fields(choice.value(), chosen, field.path).stream(), columns.stream())
                        .toList(),
                chosen,
                field,
                out);
        IntStream.range(0, union.padding(position)).forEach(_ -> out.accept(0));
    }

    private BitSet bits(RawValue node, BitsType type, Field field) {
        EnumType names = type.names();
        Control.Ranged within = new Control.Ranged(field.path, 0, type.length() - 1, 0);
        BitSet bits = new BitSet();
        for (RawValue bit : elements(node, names == null ? Scalar.INT32 : names, field.path)) {
            bits.set(
                    names == null
                            ? (int) leaves.word(Scalar.INT32, bit, field.path, within)
                            : Leaves.constant(names, bit, field.path));
        }
        return bits;
    }

    private void grid(RawValue node, GridType grid, Field field, LongConsumer out) {
        LongStream.Builder squares = LongStream.builder();
        for (RawValue row : exactly(grid.height(), node, CollectionType.list(grid.square()), field.path)) {
            exactly(grid.width(), row, grid.square(), field.path)
                    .forEach(square -> write(square, grid.square(), field, squares));
        }
        long[] values = squares.build().toArray();
        grid.write(index -> values[index], out);
    }

    private List<long[]> elements(RawValue node, CollectionType collection, Field field) {
        long before = problems.reports();
        List<long[]> streams = new ArrayList<>();
        if (collection.form() != CollectionType.Form.MAP) {
            for (RawValue element : elements(node, collection.element(), field.path)) {
                streams.add(stream(out -> write(element, collection.element(), field, out)));
            }
        } else if (!Leaves.isNothing(node)) {
            FieldType values =
                    ((StructType) collection.element()).members().getLast().type();
            for (RawValue.Entry pair : parts.pairs(node, field.path)) {
                streams.add(stream(out -> {
                    write(pair.name(), collection.key(), field, out);
                    write(pair.value(), values, field, out);
                }));
            }
        }
        return problems.reports() == before ? streams : List.of();
    }

    private long[] stream(Consumer<LongConsumer> writing) {
        LongStream.Builder out = LongStream.builder();
        problems.attempt(() -> writing.accept(out));
        return out.build().toArray();
    }

    private List<? extends RawValue> elements(RawValue node, FieldType element, String path) {
        return Leaves.isNothing(node) ? List.of() : parts.elements(node, element, path);
    }

    private List<? extends RawValue> exactly(int count, RawValue node, FieldType element, String path) {
        List<? extends RawValue> elements = elements(node, element, path);
        if (elements.size() != count) {
            throw new Refusal(node.where(), path + " takes " + count + " values, and has " + elements.size() + ".");
        }
        return elements;
    }
}
