package dev.shoal.tables.table;

import static java.util.Objects.requireNonNull;

import dev.shoal.data.Prefab;
import dev.shoal.data.Rows;
import dev.shoal.layout.Kind;
import dev.shoal.layout.Member;
import dev.shoal.layout.StringType;
import dev.shoal.layout.StructType;
import dev.shoal.layout.Trait;
import dev.shoal.runtime.Bakeable;
import dev.shoal.tables.file.FileLimits;
import dev.shoal.tables.file.FilePosition;
import dev.shoal.tables.file.Page;
import dev.shoal.tables.file.RawValue;
import dev.shoal.tables.file.Refusal;
import dev.shoal.tables.file.SheetProblems;
import dev.shoal.tables.value.Decoder;
import dev.shoal.tables.value.Draft;
import dev.shoal.tables.value.FieldPaths;
import dev.shoal.tables.value.Leaves;
import dev.shoal.tables.value.NameMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The prefabs, from all their pages. Each row gives what differs from the prefab that it extends. */
final class Prefabs {
    private static final int CHILDREN = 3;

    final FieldPaths paths;

    private final Keys keys;
    private final List<String> ownColumns;
    private final SheetProblems problems;
    private final List<Bakeable> components;
    private final List<Bakeable> entityTypes;

    /** The own columns, and then a member for each component. */
    private final StructType shape;

    private final Map<String, Row> rows = new LinkedHashMap<>();

    /** {@code parent} is the prefab that it extends. That, {@code type} and {@code children} may be blank. */
    private record Row(
            RawValue.Text name,
            RawValue.Text parent,
            RawValue.Text type,
            RawValue.Text children,
            List<RawValue.Entry> values,
            Decoder decoder) {}

    Prefabs(Catalog catalog, Keys keys, SheetProblems problems) {
        this.keys = keys;
        ownColumns = ownColumnsOf(catalog);
        this.problems = problems;
        components = catalog.all(Kind.COMPONENT);
        entityTypes = catalog.all(Kind.ENTITY_TYPE);
        shape = shapeOf(catalog);
        paths = Decoder.pathsOf(shape);
    }

    static StructType shapeOf(Catalog catalog) {
        return new StructType(
                "A prefab",
                Stream.concat(
                                ownColumnsOf(catalog).stream().map(name -> new Member(name, StringType.ANY)),
                                catalog.all(Kind.COMPONENT).stream()
                                        .map(each -> new Member(
                                                each.layout().name(),
                                                each.layout().shape())))
                        .toList());
    }

    /** In a game without parents, a column called children is a component's like any other. */
    private static List<String> ownColumnsOf(Catalog catalog) {
        boolean hasParents = catalog.all(Kind.COMPONENT).stream()
                .flatMap(each -> each.traits().stream())
                .anyMatch(trait -> trait instanceof Trait.Relation relation && relation.parent());
        return List.of("prefab", "extends", "entityType", "children").subList(0, hasParents ? CHILDREN + 1 : CHILDREN);
    }

    void read(Page page) {
        Records records = Records.of(page, paths, Records.Use.PREFABS, problems);
        if (rows.size() + records.rows().size() > Rows.MAX_ROWS) {
            throw new Refusal(page.where(), "There are up to " + Rows.MAX_ROWS + " prefabs.");
        }
        Decoder decoder = new Decoder(problems, keys, records.numbers(paths), List.of());
        records.rows().forEach(row -> problems.attempt(() -> read(row, decoder)));
    }

    List<Prefab> make() {
        List<Prefab> made = new ArrayList<>();
        Map<String, Prefab> finished = new HashMap<>();
        rows.values().forEach(row -> problems.attempt(() -> made.add(withChildren(row, List.of(), finished))));
        return made;
    }

    /** {@code above} are the prefabs that it is being made for. */
    private Prefab withChildren(Row row, List<String> above, Map<String, Prefab> finished) {
        Prefab known = finished.get(row.name.text());
        if (known != null) {
            return known;
        }
        Prefab prefab = make(row);
        // Whatever goes wrong below, it is made only once.
        finished.put(row.name.text(), prefab);
        RawValue.Text cell = lineage(row).reversed().stream()
                .map(Row::children)
                .filter(each -> !each.isBlank())
                .findFirst()
                .orElse(row.children);
        if (Leaves.isNothing(cell)) {
            return prefab;
        }
        List<String> path =
                Stream.concat(above.stream(), Stream.of(row.name.text())).toList();
        List<Prefab> children = new ArrayList<>();
        for (RawValue.Text name : row.decoder.names(cell, "children")) {
            Row child = rows.get(name.text());
            if (child == null) {
                throw new Refusal(
                        cell.where(),
                        "children takes the names of prefabs, and none is called " + SheetProblems.quote(name.text())
                                + ".");
            } else if (path.contains(name.text())) {
                throw new Refusal(
                        cell.where(),
                        SheetProblems.quote(name.text()) + " is its own descendant, by way of this cell.");
            } else if (path.size() > Prefab.Children.MAX_DEPTH) {
                throw new Refusal(
                        cell.where(), "A prefab has up to " + Prefab.Children.MAX_DEPTH + " generations below it.");
            }
            children.add(withChildren(child, path, finished));
        }
        try {
            finished.put(row.name.text(), prefab.withChildren(children));
        } catch (IllegalArgumentException tooMany) {
            throw new Refusal(cell.where(), tooMany.getMessage() + ".");
        }
        return requireNonNull(finished.get(row.name.text()));
    }

    private void read(RawValue.Fields fields, Decoder decoder) {
        RawValue.Text[] own = ownColumns.stream()
                .map(_ -> RawValue.Text.blank(fields.where()))
                .toArray(RawValue.Text[]::new);
        List<RawValue.Entry> values = new ArrayList<>();
        for (RawValue.Entry entry : fields.entries()) {
            problems.attempt(() -> {
                int member = paths.get(entry.name()).steps().getFirst();
                if (member == 0 && entry.value() instanceof RawValue.Text name) {
                    own[0] = name;
                } else if (member < own.length) {
                    own[member] = Leaves.text(entry.value(), ownColumns.get(member), "a name");
                } else if (!entry.value().isBlank()) {
                    values.add(entry);
                }
            });
        }
        keys.define(Catalog.PREFAB, decoder.leaves().key(StringType.ANY, own[0], ownColumns.getFirst()), own[0]);
        rows.put(
                own[0].text(),
                new Row(
                        own[0],
                        own[1],
                        own[2],
                        own.length > CHILDREN ? own[CHILDREN] : RawValue.Text.blank(fields.where()),
                        values,
                        decoder));
    }

    private Prefab make(Row row) {
        long before = problems.reports();
        Draft draft = new Draft();
        Bakeable type = null;
        int layer = 0;
        for (Row ancestor : lineage(row)) {
            layer++;
            if (!ancestor.type.isBlank()) {
                type = Leaves.isNothing(ancestor.type) ? null : entityType(ancestor.type);
                for (Bakeable part : type == null ? List.<Bakeable>of() : type.parts()) {
                    draft.member(ownColumns.size() + components.indexOf(part));
                }
            }
            apply(ancestor, draft, layer);
        }
        List<Object> values = new ArrayList<>();
        for (int member : draft.given()) {
            Bakeable component = components.get(member - ownColumns.size());
            FilePosition where = row.name.where();
            long[] stream = row.decoder.write(
                    draft.member(member),
                    component.layout().shape(),
                    component.layout().name(),
                    where,
                    Decoder.Absent.ZERO);
            if (problems.reports() == before) {
                values.add(TableRows.inflate(component, stream, where));
            }
        }
        return new Prefab(row.name.text(), type == null ? null : type.type(), values);
    }

    /** What a row takes away goes last, so that the order of the columns does not matter. */
    private void apply(Row row, Draft draft, int layer) {
        Set<Integer> removed = new TreeSet<>();
        for (RawValue.Entry entry : row.values) {
            FieldPaths.Path path = paths.get(entry.name());
            int member = path.steps().getFirst();
            boolean whole = path.steps().size() == 1;
            problems.attempt(() -> {
                boolean tag = path.type() instanceof StructType struct
                        && struct.members().isEmpty()
                        && whole;
                if (whole
                        && (Leaves.isNothing(entry.value())
                                || (tag
                                        && entry.value() instanceof RawValue.Text
                                        && !Leaves.flag(entry.value(), path.name())))) {
                    removed.add(member);
                } else if (tag) {
                    draft.member(member);
                } else {
                    row.decoder.put(draft, shape, entry, layer);
                }
            });
        }
        draft.given().removeAll(removed);
    }

    /** The oldest ancestor first. */
    private List<Row> lineage(Row row) {
        List<Row> lineage = new ArrayList<>(List.of(row));
        while (!Leaves.isNothing(lineage.getFirst().parent)) {
            RawValue.Text name = lineage.getFirst().parent;
            Row parent = rows.get(name.text());
            if (parent == null) {
                throw new Refusal(
                        name.where(),
                        "extends takes the name of a prefab, and none is called " + SheetProblems.quote(name.text())
                                + ".");
            } else if (lineage.stream().anyMatch(each -> each.name.equals(parent.name))) {
                throw new Refusal(
                        name.where(), SheetProblems.quote(name.text()) + " extends itself, by way of this cell.");
            } else if (lineage.size() > FileLimits.DEPTH) {
                throw new Refusal(row.parent.where(), "A prefab has up to " + FileLimits.DEPTH + " ancestors.");
            }
            lineage.addFirst(parent);
        }
        return lineage;
    }

    private Bakeable entityType(RawValue.Text name) {
        List<String> names =
                entityTypes.stream().map(each -> each.layout().name()).toList();
        int position = NameMatcher.find(names, name.text());
        if (position < 0) {
            throw new Refusal(
                    name.where(),
                    "entityType takes one of " + SheetProblems.list(names) + ", and has "
                            + SheetProblems.quote(name.text()) + ".");
        }
        return entityTypes.get(position);
    }
}
