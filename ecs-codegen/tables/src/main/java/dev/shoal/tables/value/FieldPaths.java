package dev.shoal.tables.value;

import dev.shoal.layout.FieldType;
import dev.shoal.layout.Member;
import dev.shoal.layout.StructType;
import dev.shoal.layout.UnionType;
import dev.shoal.tables.file.RawValue;
import dev.shoal.tables.file.Refusal;
import dev.shoal.tables.file.SheetProblems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fields of a struct, nested ones too, by the names that a column may have. */
public final class FieldPaths {
    /** A unit or a remark after a name, as in {@code speed (m/s)}. */
    private static final Pattern REMARK = Pattern.compile("[(\\[][^(\\[]*[)\\]]$");

    private final StructType root;
    private final Map<String, List<Path>> byLooseName = new HashMap<>();
    private final Map<String, Optional<Path>> found = new HashMap<>();

    /**
     * The way to one field.
     *
     * @param steps the position of each member on the way
     * @param caseField if the type is a union, a name within one of its cases; otherwise empty
     */
    public record Path(String name, List<Integer> steps, FieldType type, String caseField) {}

    FieldPaths(StructType root) {
        this.root = root;
        addMembers(root, "", List.of());
    }

    public Optional<Path> find(String written) {
        return found.computeIfAbsent(written, _ -> search(written));
    }

    public boolean has(String written) {
        return search(written).isPresent();
    }

    /** Throws {@link Refusal} unless the name leads to one field. */
    public Path get(RawValue.Text name) {
        return find(name.text()).orElseThrow(() -> {
            List<Path> like = byLooseName.getOrDefault(NameMatcher.loose(name.text()), List.of());
            return new Refusal(
                    name.where(),
                    like.isEmpty()
                            ? root.name() + " has no field " + SheetProblems.quote(name.text()) + ". Its fields are "
                                    + fields() + ". A name that begins with # is a comment."
                            : SheetProblems.quote(name.text()) + " may mean "
                                    + SheetProblems.list(
                                            like.stream().map(Path::name).toList()) + ". Write one of them exactly.");
        });
    }

    public String fields() {
        return SheetProblems.list(root.members().stream().map(Member::name).toList());
    }

    private Optional<Path> search(String written) {
        if (written.startsWith("#")) {
            return Optional.empty();
        }
        List<Path> like = byLooseName.get(NameMatcher.loose(written));
        if (like == null) {
            like = byLooseName.getOrDefault(
                    NameMatcher.loose(REMARK.matcher(written).replaceFirst("")), List.of());
        }
        return like.size() == 1
                ? Optional.of(like.getFirst())
                : like.stream().filter(path -> path.name.equals(written)).findFirst();
    }

    private void addMembers(StructType struct, String prefix, List<Integer> steps) {
        for (int i = 0; i < struct.members().size(); i++) {
            Member member = struct.members().get(i);
            Path path = new Path(
                    prefix + member.name(),
                    Stream.concat(steps.stream(), Stream.of(i)).toList(),
                    member.type(),
                    "");
            add(path);
            if (member.type() instanceof StructType inner && !ShapeCells.isShape(inner)) {
                addMembers(inner, path.name + ".", path.steps);
            } else if (member.type() instanceof UnionType union) {
                union.cases().stream()
                        .flatMap(each -> new FieldPaths(each).byLooseName.values().stream())
                        .flatMap(List::stream)
                        .map(Path::name)
                        .distinct()
                        .forEach(field -> add(new Path(path.name + "." + field, path.steps, union, field)));
            }
        }
    }

    /** A library's component also goes by its name without the namespace. */
    private void add(Path path) {
        Stream.of(path.name, path.name.substring(path.name.indexOf(':') + 1))
                .map(NameMatcher::loose)
                .distinct()
                .forEach(name -> byLooseName
                        .computeIfAbsent(name, _ -> new ArrayList<>())
                        .add(path));
    }
}
