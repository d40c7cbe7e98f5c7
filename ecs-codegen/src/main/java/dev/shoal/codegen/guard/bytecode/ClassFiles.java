package dev.shoal.codegen.guard.bytecode;

import dev.shoal.runtime.Generated;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Finds class files in the compiler's output, on its class path and on its module path. Names have slashes. */
public final class ClassFiles {
    /** Generated lanes compute in doubles, exactly. The method that they stand for is searched in their place. */
    public static final String LANES = "(.*/)?Shoal_[^/]*_Lanes";

    private static final List<String> LIBRARY_PREFIXES = Stream.concat(
                    Stream.of("java/", "[", "javax/", "jdk/", "sun/", "com/sun/"),
                    Stream.of(
                                    "math",
                                    "world",
                                    "column",
                                    "data",
                                    "extension",
                                    "collision",
                                    "navigation",
                                    "hierarchy",
                                    "machine",
                                    "runtime",
                                    "live",
                                    "layout")
                            .map(name -> "dev/shoal/" + name + "/"))
            .toList();
    private static final Pattern NESTING = Pattern.compile("\\$(?=\\p{L})");
    /** ASM refuses a version that it does not know, though instructions do not change. */
    private static final byte KNOWN_VERSION = 69;

    private final ProcessingEnvironment compiler;
    private final Map<String, Optional<ClassNode>> read = new HashMap<>();
    private final Map<String, Optional<Class<?>>> libraryClasses = new HashMap<>();
    private final Map<String, Set<String>> lineages = new HashMap<>();
    private final Map<String, Map<String, Method>> methods = new HashMap<>();
    private final Map<String, Map<String, DeclaredField>> fields = new HashMap<>();

    public ClassFiles(ProcessingEnvironment compiler) {
        this.compiler = compiler;
    }

    /** The JDK's or Shoal's, and so judged by the allow-list, not by its code. */
    public static boolean isLibrary(String name) {
        for (String prefix : LIBRARY_PREFIXES) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return name.endsWith("_Lanes") && name.matches(LANES);
    }

    /** The name of the top-level class around a class. */
    public static String topLevel(String name) {
        return name.replaceFirst("(?<=[^/])\\$[^/]*$", "");
    }

    /** A name as a reader of the source knows it. */
    public static String simpleName(String name) {
        return NESTING.matcher(name.substring(name.lastIndexOf('/') + 1)).replaceAll(".");
    }

    public static @Nullable AnnotationNode annotation(@Nullable List<AnnotationNode> annotations, Class<?> type) {
        String descriptor = type.descriptorString();
        return annotations == null
                ? null
                : annotations.stream()
                        .filter(each -> each.desc.equals(descriptor))
                        .findFirst()
                        .orElse(null);
    }

    /** Null for a library's class, or one that is not there. */
    public @Nullable ClassNode find(@Nullable String name) {
        return name == null
                ? null
                : read.computeIfAbsent(name, _ -> isLibrary(name) ? Optional.empty() : load(name))
                        .orElse(null);
    }

    /** The class, then its superclasses, then their interfaces. A library's supertypes are not followed. */
    public Set<String> lineage(String name) {
        return lineages.computeIfAbsent(name, this::readLineage);
    }

    private Set<String> readLineage(String name) {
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

    /** Whether a value of the first class is also one of the second. */
    public boolean isSubtype(String name, String ancestor) {
        Set<String> lineage = lineage(name);
        Class<?> wanted = libraryClass(ancestor);
        return lineage.contains(ancestor)
                || (wanted != null
                        && lineage.stream()
                                .map(this::libraryClass)
                                .anyMatch(each -> each != null && wanted.isAssignableFrom(each)));
    }

    /** The library's class itself, not initialised. Null for any other. */
    public @Nullable Class<?> libraryClass(String name) {
        return libraryClasses
                .computeIfAbsent(name, _ -> {
                    try {
                        return isLibrary(name)
                                ? Optional.of(
                                        Class.forName(name.replace('/', '.'), false, ClassFiles.class.getClassLoader()))
                                : Optional.empty();
                    } catch (ClassNotFoundException | LinkageError _) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** The nearest class above a user's class that is a library's. */
    public String librarySuperclass(String name) {
        return lineage(name).stream().filter(ClassFiles::isLibrary).findFirst().orElse("java/lang/Object");
    }

    /** The method that a class has for a name and a descriptor, or null if only a library's class has one. */
    public @Nullable Method resolve(String owner, String name, String descriptor) {
        Method declared = null;
        for (String each : lineage(owner)) {
            Method method = methods(each).get(name + descriptor);
            if (method != null && !method.has(Opcodes.ACC_ABSTRACT)) {
                return method;
            }
            declared = declared == null ? method : declared;
        }
        return declared;
    }

    /** The same method, in the library's class from which a user's class has it. */
    public MethodRef inherited(MethodRef member) {
        if (isLibrary(member.owner())) {
            return member;
        }
        return member.in(lineage(member.owner()).stream()
                .filter(name -> Optional.<Class<?>>ofNullable(libraryClass(name)).stream()
                        .flatMap(type -> Stream.of(type.getMethods()))
                        .anyMatch(method -> method.getName().equals(member.name())))
                .findFirst()
                .orElse(librarySuperclass(member.owner())));
    }

    /** The methods that a class itself declares, by name and descriptor. */
    public Map<String, Method> methods(String name) {
        return methods.computeIfAbsent(name, _ -> {
            Map<String, Method> declared = new LinkedHashMap<>();
            ClassNode type = find(name);
            if (type != null) {
                boolean generated = isGenerated(type);
                type.methods.forEach(node -> declared.put(node.name + node.desc, new Method(type, node, generated)));
            }
            return declared;
        });
    }

    /** The field that a class has for a name, or null if it is a library's or is missing. */
    public @Nullable DeclaredField field(String owner, String name) {
        for (String each : lineage(owner)) {
            DeclaredField field = fields(each).get(name);
            if (field != null) {
                return field;
            }
        }
        return null;
    }

    /** The fields that a class itself declares, by name. */
    public Map<String, DeclaredField> fields(String name) {
        return fields.computeIfAbsent(name, _ -> {
            Map<String, DeclaredField> declared = new LinkedHashMap<>();
            ClassNode type = find(name);
            if (type != null) {
                type.fields.forEach(node -> declared.put(node.name, new DeclaredField(type, node)));
            }
            return declared;
        });
    }

    /** The fields of an object of a class, as far as users' classes declare them. */
    public List<DeclaredField> instanceFields(String name) {
        return lineage(name).stream()
                .flatMap(each -> fields(each).values().stream())
                .filter(field -> !field.has(Opcodes.ACC_STATIC))
                .toList();
    }

    /** Whether the processor wrote it. */
    public boolean isGenerated(ClassNode type) {
        return nest(type).anyMatch(each -> annotation(each.invisibleAnnotations, Generated.class) != null);
    }

    /** The class and those around it. */
    public Stream<ClassNode> nest(ClassNode type) {
        ClassNode outer = find(type.innerClasses.stream()
                .filter(inner -> inner.name.equals(type.name) && inner.outerName != null)
                .map(inner -> inner.outerName)
                .findFirst()
                .orElse(type.outerClass));
        return outer == null ? Stream.of(type) : Stream.concat(Stream.of(type), nest(outer));
    }

    /** Null unless the compiler writes to a folder. */
    public @Nullable Path outputFolder() {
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
    public Optional<ClassNode> load(String name) {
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
