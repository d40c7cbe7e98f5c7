package dev.shoal.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavadocTest {
    private static final List<String> FOR_GENERATED_CODE =
            List.of("dev.shoal.runtime", "dev.shoal.layout", "dev.shoal.live");

    private final List<String> documented = new ArrayList<>();
    private final List<String> bare = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ecs-core",
                "ecs-core/physics",
                "ecs-core/navmesh",
                "ecs-lockstep",
                "ecs-net",
                "ecs-net/inspector"
            })
    void everyPublicMemberHasJavadoc(String module) throws IOException {
        Path sources = Path.of("../..", module, "src/main/java");
        List<File> files = Pattern.compile("exports ([\\w.]+);")
                .matcher(Files.readString(sources.resolve("module-info.java")))
                .results()
                .map(export -> export.group(1))
                .filter(name -> !FOR_GENERATED_CODE.contains(name))
                .flatMap(name -> Stream.of(
                        sources.resolve(name.replace('.', '/')).toFile().listFiles(File::isFile)))
                .toList();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask)
                    javac.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromFiles(files));
            for (CompilationUnitTree unit : task.parse()) {
                unit.getTypeDecls()
                        .forEach(type -> visit(DocTrees.instance(task), new TreePath(new TreePath(unit), type), false));
            }
        }
        assertThat(documented).isNotEmpty();
        assertThat(bare).isEmpty();
    }

    private void visit(DocTrees trees, TreePath path, boolean inInterface) {
        ModifiersTree modifiers = switch (path.getLeaf()) {
            case ClassTree type -> type.getModifiers();
            case MethodTree method -> method.getModifiers();
            case VariableTree field -> field.getModifiers();
            default -> null;
        };
        if (modifiers == null
                || modifiers.toString().contains("@Override")
                || !(modifiers.getFlags().contains(Modifier.PUBLIC)
                        || (inInterface && !modifiers.getFlags().contains(Modifier.PRIVATE)))) {
            return;
        }
        CompilationUnitTree unit = path.getCompilationUnit();
        (trees.getDocComment(path) == null ? bare : documented)
                .add(unit.getSourceFile().getName() + ": "
                        + path.getLeaf().toString().strip().lines().findFirst().orElseThrow());
        if (path.getLeaf() instanceof ClassTree type) {
            type.getMembers()
                    .forEach(member -> visit(
                            trees,
                            new TreePath(path, member),
                            type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE));
        }
    }
}
