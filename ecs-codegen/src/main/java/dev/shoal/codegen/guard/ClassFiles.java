package dev.shoal.codegen.guard;

import dev.shoal.schema.Component;
import dev.shoal.schema.Config;
import dev.shoal.schema.Event;
import dev.shoal.schema.Setup;
import dev.shoal.schema.Signal;
import dev.shoal.schema.Singleton;
import dev.shoal.schema.Struct;
import dev.shoal.schema.Union;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Finds class files in the compiler's output, on its class path and on its module path. Names have slashes. */
final class ClassFiles {
    /** Generated lanes compute in doubles, exactly. The method that they stand for is searched in their place. */
    static final String LANES = "(.*/)?Shoal_[^/]*_Lanes";

    private static final Pattern LIBRARY = Pattern.compile(
            "(java|javax|jdk|sun|com/sun|dev/shoal/(math|world|column|runtime|layout))/.*|\\[.*|" + LANES);
    /** ASM refuses a version that it does not know, though instructions do not change. */
    private static final byte KNOWN_VERSION = 69;

    private final ProcessingEnvironment compiler;
    private final Map<String, Optional<ClassNode>> read = new HashMap<>();

    ClassFiles(ProcessingEnvironment compiler) {
        this.compiler = compiler;
    }

    /** The JDK's or Shoal's, and so judged by the allow-list, not by its code. */
    static boolean isLibrary(String name) {
        return LIBRARY.matcher(name).matches();
    }

    static @Nullable AnnotationNode annotation(@Nullable List<AnnotationNode> annotations, Class<?> type) {
        String descriptor = type.descriptorString();
        return annotations == null
                ? null
                : annotations.stream()
                        .filter(each -> each.desc.equals(descriptor))
                        .findFirst()
                        .orElse(null);
    }

    /** Null for a library's class, or one that is not there. */
    @Nullable
    ClassNode find(@Nullable String name) {
        return name == null || isLibrary(name)
                ? null
                : read.computeIfAbsent(name, this::load).orElse(null);
    }

    /** The class, then its superclasses, then their interfaces. A library's supertypes are not followed. */
    Set<String> lineage(String name) {
        Set<String> lineage = new LinkedHashSet<>(List.of(name));
        for (ClassNode type = find(name); type != null && type.superName != null && lineage.add(type.superName); ) {
            type = find(type.superName);
        }
        for (Deque<String> open = new ArrayDeque<>(lineage); !open.isEmpty(); ) {
            ClassNode type = find(open.remove());
            if (type != null) {
                type.interfaces.stream().filter(lineage::add).forEach(open::add);
            }
        }
        return lineage;
    }

    /** Whether a world stores it: it, or a union that it is a case of, has one of the annotations for data. */
    boolean isDeclaration(ClassNode type) {
        return lineage(type.name).stream()
                .map(this::find)
                .anyMatch(each -> each != null
                        && Stream.of(
                                        Component.class,
                                        Singleton.class,
                                        Struct.class,
                                        Union.class,
                                        Signal.class,
                                        Event.class,
                                        Config.class,
                                        Setup.class)
                                .anyMatch(data -> annotation(each.invisibleAnnotations, data) != null));
    }

    /** The class and those around it. */
    Stream<ClassNode> nest(ClassNode type) {
        ClassNode outer = find(type.innerClasses.stream()
                .filter(inner -> inner.name.equals(type.name) && inner.outerName != null)
                .map(inner -> inner.outerName)
                .findFirst()
                .orElse(type.outerClass));
        return outer == null ? Stream.of(type) : Stream.concat(Stream.of(type), nest(outer));
    }

    /** Null unless the compiler writes to a folder. */
    @Nullable
    Path outputFolder() {
        try {
            URI file = compiler.getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", "any")
                    .toUri();
            return "file".equals(file.getScheme()) ? Path.of(file).getParent() : null;
        } catch (IOException | IllegalArgumentException _) {
            return null;
        }
    }

    /** Also what {@link #find} leaves out. */
    Optional<ClassNode> load(String name) {
        return bytes(StandardLocation.CLASS_OUTPUT, "", name)
                .or(() -> bytes(StandardLocation.CLASS_PATH, "", name))
                .or(() -> compiler.getElementUtils().getAllModuleElements().stream()
                        .filter(module -> !module.isUnnamed())
                        .flatMap(module ->
                                bytes(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", name).stream())
                        .findFirst())
                .map(bytes -> {
                    bytes[7] = KNOWN_VERSION;
                    ClassNode type = new ClassNode();
                    new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
                    return type;
                });
    }

    private Optional<byte[]> bytes(StandardLocation location, String module, String name) {
        try (InputStream in = compiler.getFiler()
                .getResource(location, module, name + ".class")
                .openInputStream()) {
            return Optional.of(in.readAllBytes());
        } catch (IOException | RuntimeException _) {
            // Compilers differ in how they say that a place lacks a file.
            return Optional.empty();
        }
    }
}
